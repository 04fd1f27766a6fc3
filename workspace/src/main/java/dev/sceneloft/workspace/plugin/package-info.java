/**
 * How a feature joins the editor where no window is needed. It implements {@link WorkspacePlugin},
 * tells a {@link WorkspaceRegistrar} what it adds, and is listed in {@code
 * DefaultWorkspacePlugins}. The command line, the tests and the window all install plugins into a
 * {@link WorkspaceExtensions}.
 */
@NullMarked
package dev.sceneloft.workspace.plugin;

import org.jspecify.annotations.NullMarked;
