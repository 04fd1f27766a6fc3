package dev.sceneloft.editor.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.graphics.MaterialEdits;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import org.jspecify.annotations.Nullable;

/** The material file that the lead wears, edited in place. Of several, the user chooses one. */
final class MaterialSection implements Form.Block {
  private final Form form;
  private final MaterialEdits materials;
  private final Navigator navigator;
  private final MenuButton file = Ui.grow(new MenuButton());
  private final Label note = Ui.grow(Ui.label("", "muted"));
  private String path = "";
  private @Nullable Fields values;

  MaterialSection(Form form, MaterialEdits materials, Navigator navigator) {
    this.form = form;
    this.materials = materials;
    this.navigator = navigator;
  }

  void build() {
    form.onRefresh(this::refresh);
    form.section(
        "Material file",
        Icon.MATERIAL,
        "Shared Material",
        "A material file that the node uses. Saving the scene saves it too.",
        Ui.iconButton(Icon.FILE, "Open the material in its tab", () -> navigator.open(path, 0)));
    file.setId("material-file");
    file.setMnemonicParsing(false);
    file.setOnShowing(_ ->
        file.getItems()
            .setAll(
                materials.usedBy(form.lead()).stream()
                    .map(used -> Ui.menuItem(used, () -> choose(used)))
                    .toList()));
    form.add(Ui.row("material-file", file));
    form.add(note);
    form.blockFields(Material.TYPE.descriptor(), this);
  }

  private void choose(String chosen) {
    path = chosen;
    materials.changed.fire();
  }

  private void refresh() {
    List<String> used = materials.usedBy(form.lead());
    path = used.contains(path) || used.isEmpty() ? path : used.getFirst();
    values = materials.values(path);
    String fault = materials.fault(path);
    file.setText(
        Project.stem(path)
            + (used.size() > 1
                ? "  (" + (used.indexOf(path) + 1) + " of " + used.size() + ")"
                : ""));
    note.setText(fault == null ? "Changes every mesh that uses it." : fault);
    note.setWrapText(fault != null);
    Ui.mark(note, "faulty", fault != null);
  }

  @Override
  public Fields stored() {
    return requireNonNullElse(values, Fields.EMPTY);
  }

  @Override
  public void change(String label, Field field, @Nullable UnaryOperator<Value> update) {
    form.edit(
        () -> materials.begin(path, label + " of " + Project.stem(path)),
        MaterialEdits.change(field, update));
  }
}
