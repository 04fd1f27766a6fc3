package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.assets.AssetActions;
import dev.sceneloft.editor.assets.AssetDrags;
import dev.sceneloft.editor.assets.AssetsPanel;
import dev.sceneloft.editor.assets.Thumbnails;
import dev.sceneloft.editor.changes.ChangesPanel;
import dev.sceneloft.editor.code.ScriptPanel;
import dev.sceneloft.editor.console.ConsolePanel;
import dev.sceneloft.editor.console.ProblemsPanel;
import dev.sceneloft.editor.hierarchy.HierarchyPanel;
import dev.sceneloft.editor.inspector.FormFactory;
import dev.sceneloft.editor.inspector.InspectorPanel;
import dev.sceneloft.editor.plugin.EditorExtensions;
import dev.sceneloft.editor.plugin.Panel;
import dev.sceneloft.editor.profiler.ProfilerPanel;
import dev.sceneloft.editor.share.PeoplePanel;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.NewScriptDialog;
import dev.sceneloft.editor.toolkit.SavePrompts;
import dev.sceneloft.editor.viewport.GamePanel;
import dev.sceneloft.editor.viewport.ViewportPanel;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.placing.Props;
import dev.sceneloft.workspace.plugin.WorkspaceExtensions;
import java.util.List;
import java.util.function.Supplier;

/** Builds the docked panels, and gives each the parts of the workspace that it needs. */
final class Panels {

  private final Workspace workspace;
  private final Context context;
  private final Navigator navigator;
  private final NewScriptDialog newScript;
  private final Supplier<Renderer> renderers;
  private final WorkspaceExtensions extensions;
  private final Props props;

  Panels(
      Workspace workspace,
      Context context,
      Navigator navigator,
      NewScriptDialog newScript,
      Supplier<Renderer> renderers,
      WorkspaceExtensions extensions) {
    this.extensions = extensions;
    this.workspace = workspace;
    this.context = context;
    this.navigator = navigator;
    this.newScript = newScript;
    this.renderers = renderers;
    props =
        new Props(
            workspace.active(),
            workspace.currentProject(),
            extensions.assetDrops(),
            workspace.background(),
            workspace.notices());
  }

  ViewportPanel viewport() {
    return new ViewportPanel(
        context,
        workspace.active(),
        workspace.currentProject(),
        workspace.scenes(),
        workspace.editorAssets(),
        props,
        workspace.play(),
        workspace.analysis(),
        workspace.comparison(),
        workspace.sharing(),
        workspace.background(),
        workspace.notices(),
        extensions.gizmos(),
        extensions.assetDrops(),
        renderers);
  }

  /** Its menu needs the Play commands to be registered. */
  GamePanel game() {
    return new GamePanel(
        context.controls(),
        context.input(),
        workspace.active(),
        workspace.currentProject(),
        workspace.assets(),
        workspace.editorAssets(),
        workspace.play(),
        workspace.console(),
        renderers);
  }

  ScriptPanel scripts(SavePrompts savePrompts) {
    return new ScriptPanel(
        LuaApi.of(workspace.currentProject().get().registry()),
        context.commands(),
        context.controls(),
        workspace.scripts(),
        workspace.saver(),
        workspace.background(),
        navigator,
        savePrompts,
        context.icons());
  }

  InspectorPanel inspector() {
    return new InspectorPanel(
        context,
        workspace.play(),
        workspace.active(),
        workspace.currentProject(),
        workspace.assets(),
        workspace.analysis(),
        new FormFactory(
            context,
            workspace.active(),
            workspace.currentProject(),
            workspace.scenes(),
            workspace.assets(),
            workspace.assetEdits(),
            workspace.prefabs(),
            workspace.play(),
            workspace.analysis(),
            workspace.background(),
            workspace.notices(),
            navigator,
            newScript));
  }

  /** The editor's own panels: those that the window keeps hold of, and the rest. */
  List<Panel> all(EditorExtensions window, ScriptPanel scripts) {
    return List.of(
        new Panel("Scene", Icon.CUBE, window.sceneView(), "Game"),
        new Panel("Game", Icon.GAME, window.gameView(), "Scene"),
        new Panel(
            "Hierarchy",
            Icon.HIERARCHY,
            new HierarchyPanel(
                context,
                workspace.active(),
                workspace.prefabs(),
                workspace.play(),
                workspace.analysis(),
                workspace.notices(),
                extensions.assetDrops()),
            "Assets"),
        new Panel("Inspector", Icon.INSPECTOR, window.inspector(), "Hierarchy"),
        new Panel("Assets", Icon.FOLDER, window.assets(), "Hierarchy"),
        new Panel("Script", Icon.SCRIPT, scripts, "Scene"),
        new Panel(
            "Console",
            Icon.CONSOLE,
            new ConsolePanel(
                context.controls(), context.clipboard(), workspace.console(), navigator),
            "Problems"),
        new Panel(
            "Problems",
            Icon.WARNING,
            new ProblemsPanel(workspace.assetEdits(), workspace.analysis(), navigator),
            "Console"),
        new Panel(
            "Changes",
            Icon.CHANGES,
            new ChangesPanel(
                workspace.active(),
                workspace.assets(),
                workspace.play(),
                workspace.comparison(),
                navigator,
                context.icons()),
            "Console"),
        new Panel(
            "History",
            Icon.UNDO,
            new HistoryPanel(workspace.active(), workspace.history()),
            "Assets"),
        new Panel(
            "People",
            Icon.PEOPLE,
            new PeoplePanel(context.commands(), context.controls(), workspace.sharing()),
            "Console"),
        new Panel(
            "Profiler",
            Icon.PROFILER,
            new ProfilerPanel(workspace.play(), workspace.assets()),
            "Console"));
  }

  AssetsPanel assets(ViewportPanel viewport) {
    return new AssetsPanel(
        context,
        workspace.active(),
        workspace.currentProject(),
        workspace.assets(),
        workspace.editorAssets(),
        new AssetActions(
            context.dialogs(),
            workspace.assets(),
            workspace.assetEdits(),
            workspace.usages(),
            props,
            navigator,
            newScript,
            viewport::dropPoint,
            viewport::takeFocus,
            extensions.assetDrops(),
            context.icons()),
        new AssetDrags(context, workspace.active(), workspace.assetEdits(), workspace.prefabs()),
        new Thumbnails(
            workspace.currentProject(),
            workspace.editorAssets(),
            workspace.notices(),
            renderers,
            viewport.firstPicture));
  }
}
