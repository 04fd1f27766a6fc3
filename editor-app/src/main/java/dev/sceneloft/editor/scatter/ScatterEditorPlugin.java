package dev.sceneloft.editor.scatter;

import dev.sceneloft.editor.geometry.BrushSlider;
import dev.sceneloft.editor.geometry.ShapeBars;
import dev.sceneloft.editor.geometry.SizedBrush;
import dev.sceneloft.editor.plugin.EditorPlugin;
import dev.sceneloft.editor.plugin.EditorRegistrar;
import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.ToolbarButton;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.editor.viewport.FloatingBar;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.scatter.Scatter;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.scatter.ScatterEdits;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Registers the scatter brushes, their bar, and the commands that choose what they paint. */
public final class ScatterEditorPlugin implements EditorPlugin {
  private static final MenuPath MENU = MenuPath.of("Shape", "Scatter").inSection(0);
  private static final String NEW = "scatter.new";
  private static final String ADD = "scatter.add";
  private static final String PAINT = "scatter.paint";
  private static final String ERASE = "scatter.erase";

  @Override
  public void register(EditorRegistrar registrar) {
    SceneView view = registrar.sceneView();
    Workspace workspace = registrar.workspace();
    ActiveScene active = workspace.active();
    ScatterBrushes brushes = new ScatterBrushes(active, workspace.editorAssets());
    ScatterTool paint = new ScatterTool(false, brushes, view, active, workspace.notices());
    registrar.addIcon(Scatter.TYPE, Icon.PLANTS);
    registrar.addCommand(
        Command.of(
                NEW,
                "New Scatter…",
                "",
                () ->
                    chooseFiles(
                        registrar,
                        paths -> {
                          active.edit(
                              "Add Scatter", ScatterEdits.create(active.selection().lead(), paths));
                          if (!paint.equals(view.activeTool())) {
                            registrar.context().controls().run(PAINT);
                          }
                        }))
            .when(active::isEditable)
            .inMenu(MENU));
    registrar.addCommand(
        Command.of(
                ADD,
                "Add to Scatter…",
                "",
                () ->
                    pickFile(
                        registrar,
                        paths ->
                            active.edit(
                                "Add to Scatter",
                                ScatterEdits.addItems(active.selection().lead(), paths))))
            .when(() -> brushes.selected() != null)
            .inMenu(MENU));
    registrar.addTool(PAINT, "Paint Scatter", "", MENU, paint);
    registrar.addTool(
        ERASE,
        "Erase Scatter",
        "",
        MENU,
        new ScatterTool(true, brushes, view, active, workspace.notices()));
    registrar.addToolbarButton(
        new ToolbarButton(ToolbarButton.Bar.SCENE_VIEW, NEW, Icon.PLANTS).inSection(1));
    registrar.addFloatingBar(bar(registrar.context().controls(), brushes, paint));
  }

  /** Those that are selected in Assets, if they are several; or else one from a list. */
  private static void chooseFiles(EditorRegistrar registrar, Consumer<List<String>> then) {
    List<String> selected =
        registrar.selectedAssets().paths().stream().filter(ScatterEdits::canScatter).toList();
    if (selected.size() > 1) {
      then.accept(selected);
    } else {
      pickFile(registrar, then);
    }
  }

  private static void pickFile(EditorRegistrar registrar, Consumer<List<String>> then) {
    Picker.showFiles(
        registrar.sceneView().panel(),
        registrar.context().icons(),
        "prefabs or models",
        registrar.workspace().assets().files("").stream().filter(ScatterEdits::canScatter).toList(),
        path -> then.accept(List.of(path)));
  }

  private static FloatingBar bar(
      CommandControls controls, ScatterBrushes brushes, SizedBrush brush) {
    BrushSlider size = new BrushSlider(brush::setRadius);
    Label count = Ui.label("", "muted");
    HBox row =
        Ui.row(
            "floating",
            ShapeBars.button(controls, PAINT, "Paint"),
            ShapeBars.button(controls, ERASE, "Erase"),
            ShapeBars.button(controls, ADD, "Add Item…"),
            Ui.styled(new Region(), "gap"),
            size,
            count);
    return new FloatingBar(
        row,
        () -> {
          Scatter scatter = brushes.selected();
          Ui.show(row, scatter != null);
          size.show(brush.radius());
          count.setText(scatter == null ? "" : scatter.painted().summary());
        });
  }
}
