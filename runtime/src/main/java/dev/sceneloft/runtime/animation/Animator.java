package dev.sceneloft.runtime.animation;

import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.value.Fields;

/** Plays a model's clips. */
@Help("Plays a clip of the node's model, or of the model that it is an instance of.")
public record Animator(
    @Help("The clip's name; empty for the pose at rest. Changing it fades over.") String clip,
    @Help("Negative plays backwards, and 0 holds still.") double speed,
    @Help("Whether the clip starts again at its end.") boolean loop,
    @Help("How long one clip takes to give way to the next.") @Range(min = 0, max = 60, unit = "s")
        double fade,
    @Help("The model whose nodes lie below this one. Empty for that of the node's Mesh.")
        @AssetPath(Model.SUFFIXES)
        String model) {
  public static final ComponentType<Animator> TYPE = new ComponentType<>(Animator.class);

  public Animator() {
    this("", 1, true, 0.2, "");
  }

  /** The path of its model, among its node's components. */
  public String modelIn(Fields components) {
    return model.isEmpty() ? Mesh.TYPE.read(components.fields(Mesh.TYPE.name())).model() : model;
  }
}
