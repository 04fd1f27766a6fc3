package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.ui.Context;
import dev.sceneloft.editor.ui.Payload;
import dev.sceneloft.editor.ui.Ui;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.project.Workspace;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.ScrollPane;
import org.jspecify.annotations.Nullable;

/** Shows the selection's values: the document's, to edit, or a running game's, to watch. */
public final class InspectorPanel extends ScrollPane {
  private final Context context;
  private final Workspace workspace;
  private List<Object> layout = List.of();
  private @Nullable Form form;

  public InspectorPanel(Context context) {
    this.context = context;
    workspace = context.workspace();
    setId("inspector");
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    context
        .drags()
        .target(
            this,
            (payload, _) ->
                payload instanceof Payload.Asset(String path)
                        && path.endsWith(ScriptInfo.SUFFIX)
                        && !workspace.selection().isEmpty()
                    ? () ->
                        workspace.edit(
                            "Add Script",
                            ValueEdits.addPart(workspace.selection(), Keys.SCRIPTS, path))
                    : null);
    Ui.follow(this::refresh, workspace.changed, workspace.assets().changed);
  }

  private void refresh() {
    Selection nodes = workspace.selection();
    List<Object> wanted = layoutOf(nodes);
    if (!wanted.equals(layout)) {
      layout = wanted;
      form = nodes.isEmpty() ? null : NodeForm.of(context, nodes);
      setContent(
          form != null
              ? form.view
              : Ui.paragraph(
                  "Select a node in the Hierarchy or the viewport.\n\nThe root holds the scene's lighting.",
                  "placeholder"));
    }
    if (form != null) {
      form.view.setDisable(!workspace.isEditable());
      form.refresh();
    }
  }

  /** All that decides which controls there are. While it stays the same, so does the focus. */
  private List<Object> layoutOf(Selection nodes) {
    List<Object> parts = new ArrayList<>(List.of(workspace.document(), nodes));
    if (!nodes.isEmpty()) {
      NodeData node = workspace.tree().data(nodes.lead());
      parts.addAll(List.of(node.isFromPrefab(), Ui.iconOf(node)));
      node.components()
          .forEach((type, _) ->
              parts.add(
                  List.of(
                      type,
                      undeclared(
                          node.components().fields(type),
                          workspace.project().components().descriptor(type)))));
      node.scripts()
          .forEach((path, _) -> {
            ScriptInfo info = workspace.assets().script(path);
            parts.add(
                info == null
                    ? path
                    : List.of(
                        info,
                        undeclared(
                            node.scripts().fields(path).fields(Keys.PARAMS), info.params())));
          });
    }
    return parts;
  }

  private static Fields undeclared(Fields stored, @Nullable Descriptor descriptor) {
    return stored.map(
        (key, value) -> descriptor != null && descriptor.field(key) != null ? null : value);
  }
}
