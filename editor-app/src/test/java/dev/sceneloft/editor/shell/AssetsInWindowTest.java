package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.editor.assets.AssetSelection;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class AssetsInWindowTest extends InWindow {
  private static final String CUBE = "'components': {'Mesh': {'shape': 'cube'}}";

  private List<String> tiles() {
    return User.see(
        () -> User.all(".asset-tile:filled", null).map(Node::getAccessibleText).sorted().toList());
  }

  private void awaitPicture(String what, Predicate<DrawList> wanted) {
    user.await(what, () -> wanted.test(user.window.viewport().shown().scene()));
  }

  @Test
  void filesAreFilteredSelectedTogetherDuplicatedAndMoved() {
    IntStream.range(0, 300).forEach(i -> project.file("kit/n" + (100 + i) + ".txt", ""));
    IntStream.range(0, 60).forEach(i -> project.file("z/f" + i + "/x.txt", ""));
    project.prefab("a", "{'id': 'r'}").prefab("b", "{'id': 'r'}").script("s", "").scene();
    open();
    AssetSelection[] selection = new AssetSelection[1];
    User.act(() ->
        user.window.installEditorPlugin(registrar -> selection[0] = registrar.selectedAssets()));

    // Only the tiles in sight exist, and the list may shrink under them.
    user.click(user.asset("n100.txt"));
    user.press(KeyCode.END);
    user.find(".asset-tile:chosen", "n399.txt");
    assertThat(tiles()).hasSizeLessThan(60);
    Slider size = (Slider) user.find("#asset-size", null);
    User.act(() -> size.setValue(size.getMin()));
    user.find(".asset-tile:row", "n399.txt");
    User.act(() ->
        user.workspace
            .assetEdits()
            .trash(IntStream.range(110, 400).mapToObj(i -> "kit/n" + i + ".txt").toList()));
    user.find(".asset-tile", "n109.txt");
    TreeView<?> folders = (TreeView<?>) user.find("#asset-folders", null);
    User.act(() -> folders.scrollTo(folders.getExpandedItemCount()));
    User.act(() -> folders.getRoot().getChildren().getLast().setExpanded(false));

    user.click("#assets-up");
    user.click("#asset-kinds");
    user.choose("Prefabs");
    assertThat(tiles()).containsExactly("a.prefab.json", "b.prefab.json");
    Point2D first = user.asset("a.prefab.json");
    user.click(first);
    assertThat(user.asset("a.prefab.json")).isEqualTo(first);
    user.holding(KeyCode.SHIFT, () -> user.click(user.asset("b.prefab.json")));
    user.press(KeyCode.CONTROL, KeyCode.D);
    List<String> copies = List.of("prefabs/a_2.prefab.json", "prefabs/b_2.prefab.json");
    user.await("the copies", () -> selection[0].paths().equals(copies));

    user.drag(user.asset("a_2.prefab.json"), user.asset("scenes"));
    user.await(
        "the move",
        () ->
            user.workspace
                .assets()
                .files("_2.prefab.json")
                .equals(List.of("scenes/a_2.prefab.json", "scenes/b_2.prefab.json")));
  }

  @Test
  void aTorchIsShownOnAWallBeforeTheDropAndThenHasTheKeyboard() {
    project
        .prefab(
            "torch",
            "{'id': 'r', 'name': 'Torch'}",
            "{'id': 'arm', 'parent': 'r', 'position': [0, 0, -0.5], " + CUBE + "}")
        .scene(
            "{'id': 'w', 'name': 'Wall', 'position': [0, 2, 0], 'scale': [1, 4, 6], " + CUBE + "}");
    open();
    user.click("#snap");
    user.click("#alignToSurface");
    Point2D torch = user.asset("torch.prefab.json");
    Point2D wall = user.seen(0.5, 2.1, 0.9);
    Predicate<DrawList> sticksOut = scene -> scene.bounds().across(0, 1) > 1.49;

    user.carry(torch, wall, MouseButton.PRIMARY);
    awaitPicture("the preview", sticksOut);
    assertThat(isDirty()).isFalse();
    user.hover(torch);
    awaitPicture("the preview to leave", sticksOut.negate());
    user.hover(wall);
    awaitPicture("the preview again", sticksOut);
    user.press(KeyCode.ESCAPE);
    user.letGo(MouseButton.PRIMARY);
    awaitPicture("the preview to end", sticksOut.negate());
    assertThat(user.outline()).containsExactly("Wall");
    assertThat(User.see(user.workspace.history()::steps)).isEmpty();

    user.carry(torch, wall, MouseButton.PRIMARY);
    awaitPicture("the preview", sticksOut);
    // The pointer is now over the preview, which must not be taken for the surface.
    user.hover(wall);
    user.letGo(MouseButton.PRIMARY);
    user.row("Torch");
    assertThat(user.position("Torch")).isEqualTo(new Vector3d(0.5, 2, 1));
    assertThat(user.value("Torch", List.of(Keys.ROTATION))).isEqualTo(new Vec3(0, -90, 0));
    user.press(KeyCode.DELETE);
    assertThat(user.outline()).containsExactly("Wall");

    user.drag(torch, user.row("Wall"));
    user.row("Torch");
    user.press(KeyCode.DELETE);
    assertThat(user.outline()).containsExactly("Wall");
    assertThat(project.root().resolve("prefabs/torch.prefab.json")).exists();
  }

  @Test
  void theFoldersTheThumbnailSizeAlignmentAndAMaximizedWindowAreRemembered() {
    project.file("kit/deep/x.txt", "").script("s", "").scene();
    open();
    user.click("#alignToSurface");
    user.click(user.asset("kit"), MouseButton.PRIMARY, 2);
    user.asset("s.lua");
    Slider size = (Slider) user.find("#asset-size", null);
    User.act(() -> size.setValue(120));
    User.act(() -> user.window.stage().setMaximized(true));
    user.leave();

    open();
    assertThat(User.see(user.window.stage()::isMaximized)).isTrue();
    user.find(".asset-tile", "s.lua");
    user.find("#assets .tree-cell:collapsed", "kit");
    user.find("#alignToSurface:selected", null);
    assertThat(User.see(((Slider) user.find("#asset-size", null))::getValue)).isEqualTo(120);
  }
}
