/** Where the editor is installed, and the samples and templates that come with it. */
@NullMarked
package dev.sceneloft.workspace.install;

import org.jspecify.annotations.NullMarked;
