package dev.sceneloft.runtime.physics;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.scene.DebugLines;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import java.util.List;
import java.util.function.IntPredicate;

/** Shows colliders as lines in the editor: green, or yellow for triggers. */
public final class ColliderOutlines {
  private static final int MAX_COLLIDERS = 2000;
  private static final Vec3 SOLID_COLOR = new Vec3(0.4, 1, 0.5);
  private static final Vec3 TRIGGER_COLOR = new Vec3(1, 0.85, 0.3);

  private ColliderOutlines() {}

  /** What is solid by default already shows its shape, unless a RigidBody gives it another. */
  public static List<DebugLine> of(DrawList scene, IntPredicate wanted) {
    DebugLines lines = new DebugLines();
    Tree tree = scene.tree();
    Solids solids = new Solids(scene.assetCache());
    scene
        .trackedNodes(PhysicsPlugin.class)
        .filter(wanted)
        .filter(slot -> {
          Fields components = tree.data(slot).components();
          return components.has(RigidBody.TYPE.name()) || !solids.isSolidByDefault(components);
        })
        .limit(MAX_COLLIDERS)
        .forEach(slot -> add(tree, slot, solids, lines));
    return lines.lines();
  }

  private static void add(Tree tree, int slot, Solids solids, DebugLines lines) {
    Fields components = tree.data(slot).components();
    RigidBody body = requireNonNull(solids.bodyOf(components));
    Pose pose = Pose.IDENTITY.fitting(Transforms.world(tree, slot));
    Collider collider =
        ModelParts.areWanted(body, components, solids) && ModelParts.lieBelow(tree, slot)
            ? Collider.of(
                body,
                ModelParts.below(tree, slot, solids, part -> tree.data(part).isEnabled()),
                pose.scale(),
                solids)
            : Collider.of(body, components, pose.scale(), solids);
    collider.outline(pose, body.trigger() ? TRIGGER_COLOR : SOLID_COLOR, lines);
  }
}
