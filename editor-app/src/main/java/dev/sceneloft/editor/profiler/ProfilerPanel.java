package dev.sceneloft.editor.profiler;

import dev.sceneloft.editor.toolkit.NewScriptDialog;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.world.Profile;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.play.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Where a running game's time goes. Scripts are only timed while this is on the screen. */
public final class ProfilerPanel extends HBox {
  private static final int MAX_WAVES = 1000;

  private final Play play;
  private final Assets assets;
  private final TableView<Map.Entry<String, Double>> phases = table("phases", 160);
  private final TableView<Profile.Script> scripts = table("scripts", 0);
  private final TableView<Profile.Wave> waves = table("waves", 190);
  private @Nullable Profile shown;

  public ProfilerPanel(Play play, Assets assets) {
    this.assets = assets;
    this.play = play;
    getStyleClass().add("profiler");
    column(phases, "Phase", 92, Map.Entry::getKey);
    column(phases, "ms", 60, phase -> millis(phase.getValue()));
    column(scripts, "Script", 100, script -> Ids.last(script.label()));
    column(
        scripts, "Count", 54, script -> shown == null ? "" : Integer.toString(script.instances()));
    column(scripts, "ms", 60, script -> shown == null ? "" : millis(script.millis()));
    column(
        scripts,
        "Runs",
        120,
        script -> script.whySerial() == null ? "in parallel" : "serially: " + script.whySerial());
    column(waves, "Wave", 50, wave -> Integer.toString(wave.index()));
    column(waves, "Scripts", 60, wave -> Integer.toString(wave.behaviours()));
    column(
        waves,
        "Clusters",
        66,
        wave ->
            wave.clusters().stream()
                .limit(20)
                .map(names ->
                    names.stream()
                        .limit(20)
                        .collect(Collectors.joining(", ", "(", names.size() > 20 ? ", …)" : ")")))
                .collect(Collectors.joining(" ")));
    phases.setPlaceholder(Ui.paragraph("Press Play to see where the time goes.", "placeholder"));
    getChildren().addAll(phases, Ui.grow(scripts), waves);
    sceneProperty()
        .addListener((_, _, scene) -> {
          play.setProfiling(scene != null);
          refresh();
        });
    Ui.follow(this::refresh, play.changed, assets.changed);
  }

  /** The last figures stay after Stop. */
  private void refresh() {
    Profile profile = play.profile();
    if (profile != null && !profile.equals(shown)) {
      shown = profile;
      phases.getItems().setAll(profile.phases().entrySet());
      scripts.getItems().setAll(profile.scripts());
      waves.getItems().setAll(profile.waves().stream().limit(MAX_WAVES).toList());
    } else if (shown == null && getScene() != null) {
      listScripts();
    }
  }

  /** Until a game has been timed, how each script would run is all that is known. */
  private void listScripts() {
    List<Profile.Script> known = new ArrayList<>();
    for (String path : assets.files(ScriptInfo.SUFFIX)) {
      ScriptInfo info = path.startsWith(NewScriptDialog.MODULES) ? null : assets.script(path);
      if (info != null && info.complete()) {
        known.add(new Profile.Script(path, 0, 0, info.whySerial()));
      }
    }
    if (!known.equals(scripts.getItems())) {
      scripts.getItems().setAll(known);
    }
  }

  private static <T> TableView<T> table(String id, double width) {
    TableView<T> table = new TableView<>();
    table.setId("profiler-" + id);
    table.setPrefWidth(width);
    table.setMinWidth(width);

    table.setPlaceholder(new Region());
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    return table;
  }

  private static <T> void column(
      TableView<T> table, String title, double width, Function<T, String> text) {
    TableColumn<T, String> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setMinWidth(width);
    column.setSortable(false);
    column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
    column.setCellFactory(_ -> {
      // A reason, or a cluster's members, may need several lines.
      Text wrapped = new Text();
      TableCell<T, String> cell = new TableCell<>();
      wrapped.textProperty().bind(cell.itemProperty());
      wrapped.wrappingWidthProperty().bind(column.widthProperty().subtract(12));
      cell.setGraphic(wrapped);
      return cell;
    });
    table.getColumns().add(column);
  }

  private static String millis(double value) {
    return String.format(Locale.ROOT, "%.3f", value);
  }
}
