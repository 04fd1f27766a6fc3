package dev.sceneloft.editor.example;

import dev.sceneloft.editor.inspector.ComponentSection;
import dev.sceneloft.editor.inspector.FieldEditor;
import dev.sceneloft.editor.inspector.InspectorExtensions;
import dev.sceneloft.editor.plugin.EditorPlugin;
import dev.sceneloft.editor.plugin.EditorRegistrar;
import dev.sceneloft.editor.plugin.Panel;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.editing.ActiveScene;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** The editing that needs the window: an icon, an Inspector widget and a panel. */
public final class BeaconEditorPlugin implements EditorPlugin {
  private static final Icon ICON =
      new Icon("beacon", "M5 14L8 5l3 9zM2.5 3.5L5 4.5M13.5 3.5L11 4.5M8 1v1.5");

  @Override
  public void register(EditorRegistrar registrar) {
    registrar.addIcon(Beacon.TYPE, ICON);
    registrar.addInspectorWidget(
        Beacon.TYPE, InspectorExtensions.Position.BELOW_FIELDS, BeaconEditorPlugin::widget);

    ActiveScene scene = registrar.workspace().active();
    Label count = Ui.label("", "placeholder");
    registrar.addPanel(new Panel("Beacons", ICON, new StackPane(count), "Console"));
    registrar.follow(
        () ->
            count.setText(
                Ui.count(BeaconWorkspacePlugin.beaconsIn(scene.tree()).count(), "beacon")),
        scene.changed);
  }

  private static void widget(ComponentSection<Beacon> section) {
    Label period = Ui.label("", "muted");
    section.add(
        new FieldEditor(
            period,
            () ->
                period.setText(
                    "Repeats every " + NumberEntry.show(section.component().period()) + " s")));
    section.addRow(
        Ui.button(
            "Blink", () -> section.bind("flashes").set(Value.list(List.of(flash(1), flash(0))))));
  }

  private static Fields flash(double intensity) {
    return Fields.of("seconds", Value.of(0.5)).with("intensity", Value.of(intensity));
  }
}
