/** Changes that reach across a project's files: moved paths, and renamed layers and params. */
@NullMarked
package dev.sceneloft.workspace.rewrite;

import org.jspecify.annotations.NullMarked;
