package dev.sceneloft.editor.inspector;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.editing.ActiveScene;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The scene's lighting, which lies in its header. */
record LightingBlock(ActiveScene active, Form form) implements Form.Block {
  @Override
  public Fields stored() {
    return active.tree().header().fields(Keys.LIGHTING);
  }

  @Override
  public void change(String label, Field field, @Nullable UnaryOperator<Value> update) {
    form.edit(
        label,
        Edit.of(draft ->
            draft.putInHeader(
                List.of(Keys.LIGHTING, field.name()),
                update == null
                    ? null
                    : update.apply(field.in(draft.tree().header().fields(Keys.LIGHTING))))));
  }
}
