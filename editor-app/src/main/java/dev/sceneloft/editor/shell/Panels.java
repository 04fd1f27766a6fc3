package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.assets.AssetActions;
import dev.sceneloft.editor.assets.AssetsPanel;
import dev.sceneloft.editor.assets.Thumbnails;
import dev.sceneloft.editor.changes.ChangesPanel;
import dev.sceneloft.editor.code.ScriptPanel;
import dev.sceneloft.editor.console.ConsolePanel;
import dev.sceneloft.editor.console.ProblemsPanel;
import dev.sceneloft.editor.hierarchy.HierarchyPanel;
import dev.sceneloft.editor.inspector.InspectorPanel;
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
import java.util.function.Supplier;

/** Builds the docked panels, and gives each the parts of the workspace that it needs. */
final class Panels {

  private final Workspace workspace;
  private final Context context;
  private final Navigator navigator;
  private final NewScriptDialog newScript;
  private final Supplier<Renderer> renderers;

  Panels(
      Workspace workspace,
      Context context,
      Navigator navigator,
      NewScriptDialog newScript,
      Supplier<Renderer> renderers) {
    this.workspace = workspace;
    this.context = context;
    this.navigator = navigator;
    this.newScript = newScript;
    this.renderers = renderers;
  }

  ViewportPanel viewport() {
    return new ViewportPanel(context, renderers);
  }

  /** Its menu needs the Play commands to be registered. */
  GamePanel game() {
    return new GamePanel(context, renderers);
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
        savePrompts);
  }

  /** Docks the panels that the window keeps hold of, and builds the rest. */
  void dock(
      Docks docks,
      ViewportPanel viewport,
      GamePanel game,
      AssetsPanel assets,
      ScriptPanel scripts) {
    docks.add("Scene", Icon.CUBE, viewport);
    docks.add("Game", Icon.GAME, game);
    docks.add(
        "Hierarchy",
        Icon.HIERARCHY,
        new HierarchyPanel(
            context,
            workspace.active(),
            workspace.prefabs(),
            workspace.play(),
            workspace.analysis(),
            workspace.notices()));
    docks.add("Inspector", Icon.INSPECTOR, new InspectorPanel(context));
    docks.add("Assets", Icon.FOLDER, assets);
    docks.add("Script", Icon.SCRIPT, scripts);
    docks.add(
        "Console",
        Icon.CONSOLE,
        new ConsolePanel(context.controls(), context.clipboard(), workspace.console(), navigator));
    docks.add(
        "Problems",
        Icon.WARNING,
        new ProblemsPanel(workspace.assetEdits(), workspace.analysis(), navigator));
    docks.add(
        "Changes",
        Icon.CHANGES,
        new ChangesPanel(
            workspace.active(),
            workspace.assets(),
            workspace.play(),
            workspace.comparison(),
            navigator));
    docks.add("History", Icon.UNDO, new HistoryPanel(workspace.active(), workspace.history()));
    docks.add(
        "People",
        Icon.PEOPLE,
        new PeoplePanel(context.commands(), context.controls(), workspace.sharing()));
    docks.add("Profiler", Icon.PROFILER, new ProfilerPanel(workspace.play()));
  }

  AssetsPanel assets(ViewportPanel viewport) {
    return new AssetsPanel(
        context,
        workspace.active(),
        workspace.currentProject(),
        workspace.assets(),
        workspace.editorAssets(),
        workspace.assetEdits(),
        workspace.prefabs(),
        workspace.notices(),
        new AssetActions(
            context.dialogs(),
            workspace.active(),
            workspace.assets(),
            workspace.assetEdits(),
            workspace.usages(),
            workspace.prefabs(),
            navigator,
            newScript,
            viewport::dropPoint),
        new Thumbnails(
            workspace.currentProject(),
            workspace.editorAssets(),
            workspace.notices(),
            renderers,
            viewport.firstPicture));
  }
}
