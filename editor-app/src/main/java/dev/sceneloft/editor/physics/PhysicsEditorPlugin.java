package dev.sceneloft.editor.physics;

import dev.sceneloft.editor.plugin.EditorPlugin;
import dev.sceneloft.editor.plugin.EditorRegistrar;
import dev.sceneloft.editor.toolkit.ToolbarButton;
import dev.sceneloft.editor.viewport.SceneLines;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.physics.Collidable;
import dev.sceneloft.runtime.physics.ColliderOutlines;
import dev.sceneloft.runtime.physics.GravitySource;
import dev.sceneloft.runtime.physics.RigidBody;
import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.document.Selection;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Registers the icons of bodies, and the outlines of their colliders. */
public final class PhysicsEditorPlugin implements EditorPlugin {
  private static final String COMMAND = "colliders";

  /** The outlines of the selected nodes' colliders, or of all. */
  private record ColliderLines(boolean all) implements SceneLines {
    @Override
    public List<DebugLine> in(DrawList scene, Selection selected) {
      return ColliderOutlines.of(scene, slot -> all || selected.contains(slot));
    }
  }

  @Override
  public void register(EditorRegistrar registrar) {
    registrar.addIcon(RigidBody.TYPE, Icon.BODY);
    registrar.addIcon(Collidable.TYPE, Icon.BODY);
    registrar.addIcon(GravitySource.TYPE, Icon.SPHERE);

    AtomicBoolean showsAll = new AtomicBoolean();
    Runnable toggle =
        () -> {
          showsAll.set(!showsAll.get());
          registrar.sceneView().redraw();
        };
    registrar.addSceneLines(() -> new ColliderLines(showsAll.get()));
    registrar.addCommand(
        Command.of(COMMAND, "All Colliders", "C", toggle)
            .checkedWhen(showsAll::get)
            .inMenu(MenuPath.of("View", "Show").inSection(0).inFrontOf("ranges")));
    registrar.addToolbarButton(
        new ToolbarButton(ToolbarButton.Bar.SCENE_VIEW, COMMAND, Icon.BODY)
            .inSection(0)
            .inFrontOf("ranges"));
  }
}
