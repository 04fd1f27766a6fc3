/** Finds what is broken in a project without playing it. */
@NullMarked
package dev.sceneloft.workspace.check;

import org.jspecify.annotations.NullMarked;
