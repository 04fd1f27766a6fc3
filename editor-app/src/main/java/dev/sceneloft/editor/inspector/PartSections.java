package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.edit.ClipboardContent;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.files.AssetEdits;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;

/** The sections of a node's components and scripts. */
final class PartSections {
  private final Context context;
  private final CurrentProject currentProject;
  private final Assets assets;
  private final AssetEdits assetEdits;
  private final Navigator navigator;
  private final InspectorExtensions extensions;
  private final Form form;

  PartSections(
      Context context,
      CurrentProject currentProject,
      Assets assets,
      AssetEdits assetEdits,
      Navigator navigator,
      InspectorExtensions extensions,
      Form form) {
    this.context = context;
    this.currentProject = currentProject;
    this.assets = assets;
    this.assetEdits = assetEdits;
    this.navigator = navigator;
    this.extensions = extensions;
    this.form = form;
  }

  void component(String type, Fields stored) {
    Descriptor descriptor = currentProject.get().registry().descriptor(type);
    form.section(
        type,
        context.icons().ofComponent(type),
        Form.title(type),
        descriptor == null ? "" : descriptor.help(),
        menu(Keys.COMPONENTS, type, type));
    if (descriptor == null) {
      form.note(
          Icon.WARNING,
          "This component is unknown. It is kept as it is: " + JsonWriter.brief(stored));
    } else {
      extensions.buildWidgets(form, type, InspectorExtensions.Position.ABOVE_FIELDS);
      form.fields(
          descriptor,
          List.of(Keys.COMPONENTS, type),
          field -> extensions.buildField(form, type, field));
      leftovers(stored, descriptor, List.of(Keys.COMPONENTS, type), (_, _) -> Stream.empty());
      extensions.buildWidgets(form, type, InspectorExtensions.Position.BELOW_FIELDS);
    }
  }

  void script(String path, Fields settings) {
    form.section(
        path,
        Icon.SCRIPT,
        Project.stem(path),
        path,
        Ui.iconButton(Icon.FILE, "Edit " + path, () -> navigator.open(path, 0)),
        form.toggle(
            new Field(Keys.ENABLED, new Kind.Bool(), Value.of(true), "Whether the script runs."),
            List.of(Keys.SCRIPTS, path, Keys.ENABLED)),
        menu(Keys.SCRIPTS, path, "Script"));
    ScriptInfo info = assets.script(path);
    if (info == null) {
      return;
    }
    Fields params = settings.fields(Keys.PARAMS);
    info.params().fields().forEach(field -> form.field(field, Keys.param(path, field.name())));
    info.problems().forEach(problem -> form.note(Ui.iconOf(problem.level()), problem.describe()));
    if (info.complete()) {
      leftovers(
          params,
          info.params(),
          List.of(Keys.SCRIPTS, path, Keys.PARAMS),
          (key, value) -> Stream.of(mapper(path, info.params(), key, value)));

    } else if (!params.isEmpty()) {
      form.note(
          Icon.LOG, "Its values are kept meanwhile: " + String.join(", ", params.keys()) + ".");
    }
  }

  /** Values that nothing declares. They are shown so that no one thinks them lost. */
  private void leftovers(
      Fields stored,
      Descriptor known,
      List<String> path,
      BiFunction<String, Value, Stream<Node>> extras) {
    stored.forEach((key, value) -> {
      if (known.field(key) == null) {
        HBox row =
            Ui.row(
                "note",
                Icon.WARNING.view(),
                Ui.grow(Ui.paragraph("Unused: " + key + " = " + JsonWriter.brief(value), "muted")));
        extras.apply(key, value).forEach(row.getChildren()::add);
        row.getChildren()
            .add(
                Ui.iconButton(
                    Icon.CLOSE,
                    "Remove this value",
                    () ->
                        form.edit(
                            "Remove " + key,
                            ValueEdits.reset(form.nodes(), Keys.below(path, key)))));
        form.add(row);
      }
    });
  }

  private Node mapper(String script, Descriptor params, String old, Value value) {
    Button button =
        Ui.explained(
            Ui.button("Remap to…", () -> {}),
            "If the param was renamed: give its values to the new name, in every scene and prefab.");
    button.setOnAction(_ ->
        Picker.show(
            button,
            "The new name of " + old,
            "The script has no param of that kind.",
            () ->
                params.fields().stream()
                    .filter(field -> field.kind().accept(value) != null)
                    .map(field ->
                        new Picker.Choice(
                            Icon.SCRIPT,
                            field.name(),
                            field::help,
                            () -> assetEdits.renameParam(script, old, field.name())))));
    return button;
  }

  private Button menu(String group, String name, String noun) {
    Button button =
        Ui.styled(Ui.iconButton(Icon.MORE, "Copy, paste, reset or remove", () -> {}), "part-menu");
    button.setOnAction(_ -> {
      List<MenuItem> menu =
          new ArrayList<>(
              List.of(
                  Ui.menuItem(
                      "Copy " + noun,
                      () ->
                          context
                              .clipboard()
                              .write(
                                  ClipboardContent.ofPart(form.lead(), group, name)
                                      .text(currentProject.get().registry()))),
                  Ui.menuItem("Paste", () -> form.run(context.commands(), "paste")),
                  Ui.menuItem(
                      "Reset",
                      () ->
                          form.edit(
                              "Reset " + noun, ValueEdits.resetPart(form.nodes(), group, name)))));
      if (group.equals(Keys.SCRIPTS) && form.lead().scripts().size() > 1) {
        Collections.addAll(
            menu,
            Ui.menuItem(
                "Run Earlier",
                () ->
                    form.edit(
                        "Reorder Scripts",
                        ValueEdits.reorderScript(form.nodes().lead(), name, -1))),
            Ui.menuItem(
                "Run Later",
                () ->
                    form.edit(
                        "Reorder Scripts",
                        ValueEdits.reorderScript(form.nodes().lead(), name, 1))));
      }
      Collections.addAll(
          menu,
          new SeparatorMenuItem(),
          Ui.menuItem(
              "Remove",
              () -> form.edit("Remove " + noun, ValueEdits.removePart(form.nodes(), group, name))));
      Ui.dropDown(button, menu.toArray(MenuItem[]::new));
    });
    return button;
  }
}
