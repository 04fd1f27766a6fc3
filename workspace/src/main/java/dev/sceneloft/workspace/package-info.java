/**
 * The editor without its window. {@link dev.sceneloft.workspace.Workspace} builds the parts that
 * the packages below hold, and connects them. Each part is given what it needs through its
 * constructor, and none of them knows the Workspace.
 */
@NullMarked
package dev.sceneloft.workspace;

import org.jspecify.annotations.NullMarked;
