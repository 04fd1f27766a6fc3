package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Drags;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Payload;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.analysis.Analysis;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows the selection's values: the document's, to edit, or a running game's, to watch. */
public final class InspectorPanel extends ScrollPane {
  /** Building and styling a form takes several frames, so recent ones wait out of sight. */
  private static final int KEPT_FORMS = 8;

  public final InspectorExtensions extensions = new InspectorExtensions();

  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Assets assets;
  private final FormFactory factory;
  private final Label placeholder =
      Ui.paragraph(
          "Select a node in the Hierarchy or the viewport.\n\nThe root holds the scene's lighting.",
          "placeholder");
  private final VBox views = new VBox(placeholder);

  /** By what decides their controls; the last is the one in use. */
  private final SequencedMap<List<Object>, Form> forms = new LinkedHashMap<>();

  public InspectorPanel(
      Drags drags,
      ActiveScene active,
      CurrentProject currentProject,
      Assets assets,
      Analysis analysis,
      Icons icons,
      FormFactory factory) {
    this.active = active;
    this.currentProject = currentProject;
    this.assets = assets;
    this.factory = factory;
    setId("inspector");
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setContent(views);
    drags.target(
        this,
        (payload, _) ->
            payload instanceof Payload.Asset(String path)
                    && path.endsWith(ScriptInfo.SUFFIX)
                    && !active.selection().isEmpty()
                ? () ->
                    active.edit(
                        "Add Script", ValueEdits.addPart(active.selection(), Keys.SCRIPTS, path))
                : null);
    Ui.follow(this::refresh, active.changed, assets.changed, analysis.changed);
    Ui.onChange(this::rebuild, extensions.changed, icons.changed);
  }

  private void rebuild() {
    forms.clear();
    views.getChildren().setAll(placeholder);
    refresh();
  }

  private void refresh() {
    Form form = active.selection().isEmpty() ? null : formFor(active.selection());

    views
        .getChildren()
        .forEach(view -> Ui.show(view, view.equals(form == null ? placeholder : form.view)));
    if (form != null) {
      form.view.setDisable(!active.isTunable());
      form.show(active.selection());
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
        new ArrayList<>(List.of(NodeForm.hasLighting(active, nodes), node.scripts().keys()));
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
