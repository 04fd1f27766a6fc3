package dev.sceneloft.editor.plugin;

import dev.sceneloft.editor.assets.AssetKind;
import dev.sceneloft.editor.assets.AssetPreview;
import dev.sceneloft.editor.assets.AssetSelection;
import dev.sceneloft.editor.inspector.Binding;
import dev.sceneloft.editor.inspector.ComponentSection;
import dev.sceneloft.editor.inspector.FieldEditor;
import dev.sceneloft.editor.inspector.InspectorExtensions;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.ToolbarButton;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.editor.viewport.FloatingBar;
import dev.sceneloft.editor.viewport.GameViewTool;
import dev.sceneloft.editor.viewport.OverlayPainter;
import dev.sceneloft.editor.viewport.SceneDrop;
import dev.sceneloft.editor.viewport.SceneLines;
import dev.sceneloft.editor.viewport.SceneTool;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.extension.Registrations;
import dev.sceneloft.workspace.task.Signal;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What an {@link EditorPlugin} can add. Each registration can be closed, and all are when the
 * plugin is removed.
 */
public final class EditorRegistrar {
  private final EditorExtensions window;
  private final Registrations owned;

  EditorRegistrar(EditorExtensions window, Registrations owned) {
    this.window = window;
    this.owned = owned;
  }

  /** The open project. Give the classes of a plugin only the parts of it that they need. */
  public Workspace workspace() {
    return window.workspace();
  }

  /** The commands, dialogs and drags of the window. */
  public Context context() {
    return window.context();
  }

  public SceneView sceneView() {
    return window.sceneView().sceneView();
  }

  /** What is selected in the Assets panel. */
  public AssetSelection selectedAssets() {
    return window.assets().selection;
  }

  /** A component's icon, which is also that of a node that has it first. */
  public Registration addIcon(ComponentType<?> type, Icon icon) {
    return owned.add(context().icons().addForComponent(type.name(), icon));
  }

  /** An icon for nodes that depends on their components' values. */
  public Registration addNodeIcon(Icons.Rule<Fields> rule) {
    return owned.add(context().icons().addForNodes(rule));
  }

  public Registration addFileIcon(Predicate<String> paths, Icon icon) {
    return owned.add(context().icons().addForFiles(paths, icon));
  }

  /** As {@link #addFileIcon}, for a kind of file that Assets can also be filtered by. */
  public Registration addAssetKind(String title, Predicate<String> paths, Icon icon) {
    Registration forIcon = addFileIcon(paths, icon);
    Registration forFilter =
        owned.add(window.assets().kinds.add(new AssetKind(title, icon, paths)));
    return () -> {
      forFilter.close();
      forIcon.close();
    };
  }

  /** A command for the palette and the keys. {@link Command#inMenu} gives it a menu entry. */
  public Registration addCommand(Command command) {
    return owned.add(context().commands().add(command));
  }

  public Registration addToolbarButton(ToolbarButton button) {
    return owned.add(context().controls().toolbarButtons.add(button));
  }

  /** A panel, with an entry in the Window menu. */
  public Registration addPanel(Panel panel) {
    return owned.add(window.panels().add(panel));
  }

  /** A tool for the Scene view, with the command that takes it in hand and puts it down. */
  public Registration addTool(
      String id, String name, String shortcut, MenuPath menu, SceneTool tool) {
    SceneView view = sceneView();
    BooleanSupplier isActive = () -> tool.equals(view.activeTool());
    Registration command =
        addCommand(
            Command.of(id, name, shortcut, () -> view.toggleTool(tool))
                .when(tool::isAvailable)
                .checkedWhen(isActive)
                .inMenu(menu));
    return owned.add(() -> {
      view.putDown(tool);
      command.close();
    });
  }

  public Registration addFloatingBar(FloatingBar bar) {
    return owned.add(window.sceneView().extensions.bars.add(bar));
  }

  public Registration addOverlay(OverlayPainter painter) {
    return owned.add(window.sceneView().extensions.overlays.add(painter));
  }

  /** {@code current} is asked at each redraw. */
  public Registration addSceneLines(Supplier<SceneLines> current) {
    return owned.add(window.sceneView().extensions.lines.add(current));
  }

  public Registration addSceneDrop(SceneDrop drop) {
    return owned.add(window.sceneView().extensions.drops.add(drop));
  }

  public Registration addGameViewTool(GameViewTool tool) {
    return owned.add(window.gameView().tools.add(tool));
  }

  /** Adds controls to a component's section of the Inspector. */
  public <T extends Record> Registration addInspectorWidget(
      ComponentType<T> type,
      InspectorExtensions.Position position,
      Consumer<ComponentSection<T>> build) {
    return owned.add(window.inspector().extensions.addWidget(type, position, build));
  }

  /** The Inspector shows no transform for a node that has only such components. */
  public Registration addPlacelessComponent(ComponentType<?> type) {
    return owned.add(window.inspector().extensions.addPlaceless(type));
  }

  /** Replaces the control of one field. Its label and its reset button stay. */
  public <T extends Record> Registration addFieldEditor(
      ComponentType<T> type,
      String field,
      BiFunction<ComponentSection<T>, Binding, FieldEditor> build) {
    return owned.add(window.inspector().extensions.addFieldEditor(type, field, build));
  }

  public Registration addAssetPreview(AssetPreview preview) {
    return owned.add(window.assets().previews.add(preview));
  }

  /** As {@link Ui#follow}, for as long as the plugin is installed. */
  public Registration follow(Runnable refresh, Signal... signals) {
    return owned.add(Ui.follow(refresh, signals));
  }
}
