package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.edit.PrefabLevel;
import dev.sceneloft.workspace.edit.PrefabOverride;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Apply and Revert, for one field, one node or a whole instance. */
public final class OverrideActions {

  private final Commands commands;
  private final ActiveScene active;
  private final Prefabs prefabs;
  private final Play play;

  OverrideActions(Commands commands, ActiveScene active, Prefabs prefabs, Play play) {
    this.commands = commands;
    this.active = active;
    this.prefabs = prefabs;
    this.play = play;
  }

  /** Asks which of the prefabs that a node comes through is to take some overrides. */
  public static void pickLevel(
      Prefabs prefabs, Node anchor, List<PrefabOverride> overrides, List<PrefabLevel> levels) {
    Picker.show(
        anchor,
        "Apply to which prefab?",
        "There is nothing to apply.",
        () ->
            IntStream.range(0, overrides.isEmpty() ? 0 : levels.size())
                .mapToObj(i ->
                    new Picker.Choice(
                        Icon.PREFAB,
                        levels.get(i).prefab(),
                        () -> prefabs.apply(overrides, levels.subList(0, i + 1)))));
  }

  MenuItem[] menu(PrefabOverride override) {
    List<PrefabLevel> levels = override.levels(active.tree());
    return Stream.concat(
            IntStream.range(0, levels.size())
                .mapToObj(i ->
                    Ui.menuItem(
                        "Apply to " + levels.get(i).prefab(),
                        () -> prefabs.apply(List.of(override), levels.subList(0, i + 1)))),
            Stream.of(
                Ui.menuItem(
                    levels.isEmpty() ? "Remove" : "Revert",
                    () -> prefabs.revert(List.of(override)))))
        .toArray(MenuItem[]::new);
  }

  /** The lead's overrides. It goes below the fields, which would otherwise move as it grows. */
  FieldEditor list(Form form) {
    FieldEditor list =
        Notes.list(
            "section-body",
            () ->
                play.isRunning()
                    ? List.<PrefabOverride>of()
                    : PrefabOverride.of(active.tree(), form.nodes().lead()).toList(),
            override -> {
              Button more = Ui.iconButton(Icon.MORE, "Apply or revert", () -> {});
              more.setOnAction(_ -> Ui.dropDown(more, menu(override)));
              return Ui.row(
                  "line",
                  (override.sort() == PrefabOverride.Sort.ORPHAN ? Icon.WARNING : Icon.OVERRIDE)
                      .view(),
                  Ui.grow(Ui.paragraph(override.text(), "muted")),
                  more);
            });
    FieldEditor section =
        form.sections.create(
            "Overrides",
            Icon.PREFAB,
            Ui.label("Overrides", "section-title"),
            new VBox(list.control()));
    Region box = form.keep(section);
    box.setId("overrides");
    return Notes.framed(box, list);
  }

  FieldEditor buttons(Form form) {
    Button apply = Ui.button("Apply…", () -> {});
    apply.setOnAction(_ ->
        pickLevel(
            prefabs,
            apply,
            PrefabOverride.of(active.tree(), form.nodes().lead()).toList(),
            PrefabLevel.of(active.tree(), form.lead().id())));
    Button revert = Ui.button("Revert", () -> form.run(commands, "prefab.revert"));
    Button edit = Ui.button("Edit Prefab", () -> form.run(commands, "prefab.editInPlace"));
    HBox box = Ui.row("prefab-box", edit, apply, revert);
    return new FieldEditor(
        box,
        () -> {
          Ui.show(box, form.lead().isFromPrefab());
          box.setDisable(play.isRunning());
          boolean editable = PrefabLevel.isEditable(active.tree(), form.nodes().lead());
          List.of(edit, apply).forEach(button -> Ui.show(button, editable));
          boolean any = PrefabOverride.existsIn(active.tree(), form.nodes().lead());
          List.of(apply, revert).forEach(button -> button.setDisable(!any));
        });
  }
}
