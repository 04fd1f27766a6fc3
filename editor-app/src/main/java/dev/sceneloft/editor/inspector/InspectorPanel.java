package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.analysis.Analysis;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows the selection's values: the document's, to edit, or a running game's, to watch. */
public final class InspectorPanel extends BorderPane {
  /** Building and styling a form takes several frames, so recent ones wait out of sight. */
  private static final int KEPT_FORMS = 8;

  public final InspectorExtensions extensions = new InspectorExtensions();

  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Assets assets;
  private final FormFactory factory;
  private final Play play;
  private final InspectorBar bar;
  private final Label placeholder =
      Ui.paragraph(
          "Select a node in the Hierarchy or the viewport.\n\nThe root holds the scene's lighting.",
          "placeholder");
  private final VBox views = new VBox(placeholder);
  private final ScrollPane scroll = new ScrollPane(views);

  /** By what decides their controls; the last is the one in use. */
  private final SequencedMap<List<Object>, Form> forms = new LinkedHashMap<>();

  public InspectorPanel(
      Context context,
      Play play,
      ActiveScene active,
      CurrentProject currentProject,
      Assets assets,
      Analysis analysis,
      FormFactory factory) {
    this.active = active;
    this.currentProject = currentProject;
    this.assets = assets;
    this.factory = factory;
    setId("inspector");
    this.play = play;
    Inspected inspected = factory.inspected;
    bar = new InspectorBar(active, play, analysis, inspected, () -> scroll.setVvalue(1));
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    // A bar that came and went would narrow every field.
    scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.ALWAYS);
    InvalidationListener fit =
        _ -> Ui.mark(scroll, "fits", views.getHeight() <= scroll.getViewportBounds().getHeight());
    views.heightProperty().addListener(fit);
    scroll.viewportBoundsProperty().addListener(fit);
    setTop(bar);
    setCenter(scroll);
    context.drags().target(this, (payload, _) -> offerScripts(payload.paths()));
    addCommands(context.commands(), inspected);
    Ui.follow(
        this::refresh,
        active.changed,
        assets.changed,
        analysis.changed,
        inspected.changed,
        factory.folds.changed,
        factory.materials.changed);
    Ui.onChange(this::rebuild, extensions.changed, context.icons().changed);
    Ui.onChange(context.controls()::refresh, inspected.changed);
  }

  private void addCommands(Commands commands, Inspected inspected) {
    MenuPath menu = MenuPath.of("Window", "Inspector Options");
    BooleanSupplier showsNodes = () -> !inspected.nodes().isEmpty();
    Stream.of(
            Command.of("inspector.lock", "Lock Inspector", "", inspected::toggleLock)
                .checkedWhen(inspected::isLocked),
            Command.of("inspector.fold", "Fold All Sections", "", () -> foldAll(true)),
            Command.of("inspector.unfold", "Unfold All Sections", "", () -> foldAll(false)))
        .forEach(command -> commands.add(command.when(showsNodes).inMenu(menu)));
  }

  private void foldAll(boolean folded) {
    formFor(factory.inspected.nodes()).sections.foldAll(folded);
  }

  private @Nullable Runnable offerScripts(List<String> paths) {
    Selection nodes = factory.inspected.nodes();
    if (nodes.isEmpty()
        || paths.isEmpty()
        || !paths.stream().allMatch(path -> path.endsWith(ScriptInfo.SUFFIX))) {
      return null;
    }
    Edit attach =
        Edit.of(draft ->
            paths.forEach(path -> ValueEdits.addPart(nodes, Keys.SCRIPTS, path).writeTo(draft)));
    return () -> active.edit("Add Script", nodes, attach);
  }

  private void rebuild() {
    forms.clear();
    views.getChildren().setAll(placeholder);
    refresh();
  }

  private void refresh() {
    Selection nodes = factory.inspected.nodes();
    play.inspect(nodes);
    bar.show(nodes);
    Form form = nodes.isEmpty() ? null : formFor(nodes);

    views
        .getChildren()
        .forEach(view -> Ui.show(view, view.equals(form == null ? placeholder : form.view)));
    if (form != null) {
      form.view.setDisable(!active.isTunable());
      form.show(nodes);
    }
    // A control that is hidden or disabled would pass the keyboard on to the next field.
    if (views.isFocusWithin() && !isUsable(getScene().getFocusOwner())) {
      views.requestFocus();
    }
  }

  private static boolean isUsable(Node control) {
    return !control.isDisabled()
        && Stream.iterate(control, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
  }

  private Form formFor(Selection nodes) {
    List<Object> layout = layoutOf(nodes);
    Form form = forms.get(layout);
    if (form == null) {
      form = factory.create(extensions, nodes);
      views.getChildren().add(form.view);
    }
    forms.putLast(layout, form);
    if (forms.size() > KEPT_FORMS) {
      views.getChildren().remove(forms.pollFirstEntry().getValue().view);
    }
    return form;
  }

  private List<Object> layoutOf(Selection nodes) {
    NodeData node = active.tree().data(nodes.lead());
    List<Object> parts =
        new ArrayList<>(
            List.of(
                NodeForm.hasLighting(active, nodes),
                active.document().isMaterial(),
                factory.hasMaterial(nodes),
                node.scripts().keys()));
    node.components()
        .forEach((type, _) ->
            parts.add(
                List.of(
                    type,
                    undeclared(
                        node.components().fields(type),
                        currentProject.get().registry().descriptor(type)))));
    node.scripts()
        .forEach((path, _) -> {
          ScriptInfo info = assets.script(path);
          parts.add(
              info == null
                  ? path
                  : List.of(
                      path,
                      info,
                      undeclared(node.scripts().fields(path).fields(Keys.PARAMS), info.params())));
        });
    return parts;
  }

  private static Fields undeclared(Fields stored, @Nullable Descriptor descriptor) {
    return stored.map(
        (key, value) -> descriptor != null && descriptor.field(key) != null ? null : value);
  }
}
