/** The edits that a user can make, each written into a draft. None touches a file or a window. */
@NullMarked
package dev.sceneloft.workspace.edit;

import org.jspecify.annotations.NullMarked;
