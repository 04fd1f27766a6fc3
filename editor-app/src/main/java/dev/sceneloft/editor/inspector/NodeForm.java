package dev.sceneloft.editor.inspector;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.toolkit.CommitField;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.NewScriptDialog;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Renaming;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Lays out the sections for the selected nodes, as the lead has them. */
final class NodeForm {

  private static final String NO_MORE = "There is nothing more to add.";

  /** In a form narrower than this, the buttons that add things leave "Add" to their icons. */
  private static final double NARROW = 290;

  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Assets assets;
  private final Play play;
  private final Notices notices;
  private final Navigator navigator;
  private final NewScriptDialog newScript;
  private final Icons icons;
  private final OverrideActions overrideActions;
  private final Notes notes;
  private final Form form;
  private final PartSections parts;

  NodeForm(
      ActiveScene active,
      CurrentProject currentProject,
      Assets assets,
      Play play,
      Notices notices,
      Navigator navigator,
      NewScriptDialog newScript,
      Icons icons,
      OverrideActions overrideActions,
      Notes notes,
      Form form,
      PartSections parts) {
    this.active = active;
    this.currentProject = currentProject;
    this.assets = assets;
    this.play = play;
    this.notices = notices;
    this.navigator = navigator;
    this.newScript = newScript;
    this.icons = icons;
    this.overrideActions = overrideActions;
    this.notes = notes;

    this.form = form;
    this.parts = parts;
  }

  /** The scene's own settings are shown with its root. */
  static boolean hasLighting(ActiveScene active, Selection nodes) {
    return nodes.lead() == active.tree().root() && active.document().hasLighting();
  }

  Form build(InspectorExtensions extensions, @Nullable MaterialSection material) {
    NodeData node = form.lead();

    heading();
    if (isInWorld()) {
      transform(extensions);
    }
    node.components()
        .sorted(List.of())
        .forEach((type, stored) -> {
          if (stored instanceof Fields fields) {
            parts.component(type, fields);
          }
        });
    node.scripts()
        .forEach((path, settings) -> {
          if (settings instanceof Fields fields) {
            parts.script(path, fields);
          }
        });
    if (material != null) {
      material.build();
    }
    if (hasLighting(active, form.nodes())) {
      Descriptor lighting = Lighting.TYPE.descriptor();
      form.section(Keys.LIGHTING, Icon.SUN, lighting.name(), lighting.help());
      form.blockFields(lighting, new LightingBlock(active, form));
    }

    if (isInWorld()) {
      general();
    }
    HBox adders =
        Ui.row(
            "adders",
            adder(
                "add-component",
                "Component",
                button -> Picker.showDescribed(button, "Search", NO_MORE, this::componentChoices)),
            adder(
                "add-script",
                "Script",
                button -> Picker.show(button, "Search", NO_MORE, this::scriptChoices)));
    form.view
        .getChildren()
        .add(form.keep(new FieldEditor(adders, () -> adders.setDisable(play.isRunning()))));
    // What comes and goes by itself is last, where it pushes no control away.
    Stream.of(overrideActions.list(form), notes.users(form), notes.problems(form))
        .forEach(part -> form.view.getChildren().add(form.keep(part)));
    return form;
  }

  /** A material's node is never in a game, so its place, layer and tags mean nothing. */
  private boolean isInWorld() {
    return !active.document().isMaterial();
  }

  private void transform(InspectorExtensions extensions) {
    Region transform =
        form.section(
            Keys.TRANSFORM.name(), Icon.MOVE, Keys.TRANSFORM.name(), Keys.TRANSFORM.help());
    form.onRefresh(
        () -> Ui.show(transform, extensions.hasPlace(active.tree(), form.nodes().lead())));
    Keys.TRANSFORM.fields().forEach(field -> form.field(field, List.of(field.name())));
  }

  private void heading() {
    CommitField name =
        Ui.grow(
            new CommitField(
                text -> form.edit("Rename", Renaming.of(form.nodes(), text)), notices::hint));
    name.setId(Keys.NAME);
    IconView icon = Icon.NODE.view();
    form.add(
        Ui.row(
            "node-heading",
            form.keep(new FieldEditor(icon, () -> icon.show(icons.ofNode(form.lead())))),
            form.keep(new FieldEditor(name, () -> showName(name))),
            form.toggle(nodeField(Keys.ENABLED), List.of(Keys.ENABLED))));
    if (isInWorld()) {
      layerPicker();
    }
    Supplier<Optional<Instance>> instance = () -> Optional.ofNullable(form.lead().instance());
    liveNote(
        Icon.PREFAB,
        () ->
            instance
                .get()
                .map(root -> "Instance of " + root.prefab())
                .orElse(
                    form.lead().isInherited() ? "Part of a prefab. Edits are overrides." : null));
    form.add(form.keep(overrideActions.buttons(form)));
  }

  private void showName(CommitField name) {
    boolean one = form.nodes().size() == 1;
    name.show(one ? form.lead().name() : "");
    name.setPromptText(one ? "" : Renaming.prompt(form.nodes()));
  }

  private void layerPicker() {
    Field field = nodeField(Keys.LAYER);
    Binding layer = form.bind(field, List.of(Keys.LAYER));
    MenuButton button = new MenuButton();
    button.setMnemonicParsing(false);
    button.setOnShowing(_ ->
        button
            .getItems()
            .setAll(
                currentProject.get().settings().layers().stream()
                    .map(name -> Ui.menuItem(name, () -> layer.set(Value.of(name))))
                    .toList()));
    form.field(
        field,
        List.of(Keys.LAYER),
        new FieldEditor(
            button,
            () -> {
              String name = ((Value.Text) layer.get()).value();
              button.setText(
                  currentProject.get().settings().hasLayer(name) ? name : name + " (unknown)");
            }));
  }

  /** A note that is there while it has something to say. */
  private void liveNote(Icon icon, Supplier<@Nullable String> text) {
    Label label = Ui.grow(Ui.paragraph("", "muted"));
    HBox note = Ui.row("note", icon.view(), label);
    form.add(
        form.keep(
            new FieldEditor(
                note,
                () -> {
                  label.setText(text.get());
                  Ui.show(note, label.getText() != null);
                })));
  }

  private void general() {
    form.section("Node", Icon.NODE, "Node", "");
    form.field(nodeField(Keys.VISIBLE), List.of(Keys.VISIBLE));
    Field tags = nodeField(Keys.TAGS);
    form.field(
        tags,
        List.of(Keys.TAGS),
        form.editors.chips(form.bind(tags, List.of(Keys.TAGS)), "Add a tag"));
    Field after = nodeField(Keys.AFTER);
    // The file holds bare ids, and the slots take references.
    Binding wires =
        form.bind(after, List.of(Keys.AFTER))
            .through(
                ids -> Value.list(Value.textsOf(ids).stream().map(id -> Ref.to(id, null)).toList()),
                (_, refs) ->
                    Value.texts(
                        References.in(refs).stream()
                            .map(ref -> requireNonNull(ref.node()))
                            .distinct()
                            .toList()));
    form.field(
        new Field("ticksAfter", after.kind(), after.initial(), after.help()),
        List.of(Keys.AFTER),
        form.editors.create(
            new Kind.ListOf(new Kind.Reference(Kind.Target.NODE, "", false)), wires));
    form.field(nodeField(Keys.NOTE), List.of(Keys.NOTE));
  }

  private Button adder(String id, String noun, Consumer<Button> pick) {
    Button button = Ui.grow(new Button("", Icon.ADD.view()));
    button.setAccessibleText("Add " + noun);
    button
        .textProperty()
        .bind(
            form.view
                .widthProperty()
                .map(width -> width.doubleValue() < NARROW ? noun : "Add " + noun));
    button.setId(id);
    button.setOnAction(_ -> pick.accept(button));
    return button;
  }

  private Stream<Picker.Choice> componentChoices() {
    return currentProject.get().registry().all().stream()
        .filter(type -> lacks(Keys.COMPONENTS, type.name()))
        .map(type ->
            new Picker.Choice(
                icons.ofComponent(type.name()),
                Form.title(type.name()),
                type::help,
                () ->
                    form.edit(
                        "Add " + type.name(),
                        ValueEdits.addPart(form.nodes(), Keys.COMPONENTS, type.name()))));
  }

  private Stream<Picker.Choice> scriptChoices() {
    Consumer<String> attach =
        path -> form.edit("Add Script", ValueEdits.addPart(form.nodes(), Keys.SCRIPTS, path));
    return Stream.concat(
        assets.files(ScriptInfo.SUFFIX).stream()
            .filter(path -> !path.startsWith(NewScriptDialog.MODULES) && lacks(Keys.SCRIPTS, path))
            .map(path ->
                new Picker.Choice(
                    Icon.SCRIPT, Project.stem(path), () -> path, () -> attach.accept(path))),
        Stream.of(
            new Picker.Choice(
                Icon.ADD,
                "New Script…",
                () ->
                    newScript.ask(
                        NewScriptDialog.FOLDER,
                        form.lead().name(),
                        attach.andThen(path -> navigator.open(path, 0))))));
  }

  private boolean lacks(String group, String name) {
    return form.nodes()
        .slots()
        .anyMatch(
            slot -> !(active.tree().data(slot).fields().fields(group).get(name) instanceof Fields));
  }

  private static Field nodeField(String key) {
    return requireNonNull(Keys.NODE.field(key));
  }
}
