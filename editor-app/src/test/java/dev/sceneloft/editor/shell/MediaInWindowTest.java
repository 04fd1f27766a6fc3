package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.testing.TestMedia;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import java.util.function.Predicate;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;

class MediaInWindowTest extends InWindow {
  private RenderRequest await(String what, Predicate<DrawList> test) {
    user.await(
        what,
        () ->
            user.window.viewport().shown() != null
                && test.test(user.window.viewport().shown().scene()));
    return User.see(() -> user.window.viewport().shown());
  }

  @Test
  void aModelIsShownInAssetsDraggedInDressedAndPreviewedWithoutAnEdit() {
    new TestMedia(project).model("a.gltf", TestMedia.TILE);
    project
        .json(
            "m.material.json",
            "{'nodes': [{'id': 'r', 'components': {'Material': {'color': [0, 1, 0]}}}]}")
        .scene();
    open();
    user.click(user.asset("a.gltf"));
    user.find("#asset-card .label", "2 triangles  ·  Clips: slide, rise");
    user.await(
        "its thumbnail",
        () ->
            User.all(".asset-tile .image-view", null)
                .anyMatch(view -> ((ImageView) view).getImage() != null));

    user.drag(user.asset("a.gltf"), user.seen(0, 0, 0));
    await("the model", scene -> !scene.batches().isEmpty());
    user.drag(user.asset("m.material.json"), user.seen(0, 0, 0));
    user.await("the material", () -> user.workspace.active().document().steps().size() == 2);
    user.click(user.row("a"));
    user.click("#choose-clip");
    user.type("rise\n");
    save();
    assertThat(project.read(TestProject.SCENE)).contains("m.material.json", "\"clip\": \"rise\"");

    await("the preview", scene -> scene.bounds().across(1, 1) > 0.1);
    assertThat(isDirty()).isFalse();
    assertThat(user.position("Tile").y).isZero();

    user.choose("View", "Show", "Wireframe Shading");
    await("the wireframe", scene -> scene.overrides().shading() == ViewOverrides.Shading.WIREFRAME);
  }
}
