/**
 * How a feature joins the window. It implements {@link EditorPlugin}, tells an {@link
 * EditorRegistrar} what it adds, and is listed in {@code DefaultEditorPlugins}. What needs no
 * window, such as presets, gizmos and checks, belongs in a {@code WorkspacePlugin}.
 */
@NullMarked
package dev.sceneloft.editor.plugin;

import org.jspecify.annotations.NullMarked;
