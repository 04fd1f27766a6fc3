package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.editor.toolkit.SystemClipboard;
import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.share.Invitation;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TogetherTest extends InWindow {
  @Test
  void playWithThreePlayersGivesEachAPictureAndItsOwnKeyboard() {
    project.copy("arena", "");
    open();
    user.choose("Window", "Game");
    user.click("#players");
    user.choose("3 Players");
    user.click("#players");
    user.choose("100 ms Round Trip");
    user.click("#play");
    IntFunction<List<Double>> fighters =
        seat ->
            Stream.ofNullable(user.window.game().shown(seat))
                .map(request -> request.scene().tree())
                .flatMap(tree ->
                    tree.subtree(tree.root())
                        .filter(slot -> tree.data(slot).name().equals("Fighter"))
                        .mapToObj(slot -> tree.pose(slot, 2)))
                .toList();
    user.await(
        "three pictures of three fighters",
        () -> IntStream.range(0, 3).allMatch(seat -> fighters.apply(seat).size() == 3));

    user.click("#game-2");
    double before = User.see(() -> fighters.apply(0).stream().mapToDouble(z -> z).sum());
    user.holding(
        KeyCode.S,
        () ->
            user.await(
                "the others to see it move",
                () ->
                    Stream.of(0, 2)
                        .allMatch(seat ->
                            fighters.apply(seat).stream().mapToDouble(z -> z).sum() > before + 1)));
    assertThat(User.see(() -> fighters.apply(0).getFirst()))
        .as("the server's own fighter")
        .isCloseTo(0, within(0.01));
    user.click("#stop");
    assertThat(user.workspace.console().count(Message.Level.ERROR)).isZero();
  }

  @Test
  void aGuestWhoseCopyDiffersChoosesWhatToKeep() {
    project.scene(
        "{'id': 'a', 'name': 'Door', 'position': [1, 0, 0]}", "{'id': 'b', 'name': 'Crate'}");
    TestProject copy =
        new TestProject(project.root().resolveSibling("copy"))
            .scene("{'id': 'a', 'name': 'Door'}", "{'id': 'c', 'name': 'Lamp'}");
    open();
    Workspace host = User.see(() -> new Workspace(copy.open(), Platform::runLater));
    try {
      User.act(() -> host.scenes().open(TestProject.SCENE));
      user.await("the host's scene", () -> host.active().document().path() != null);
      User.act(
          () -> new SystemClipboard().write(host.sharing().host(Address.parse("0"), "Ada").text()));
      user.choose("Share", "Join…");
      user.find(".button", "Join");
      user.press(KeyCode.ENTER);
      user.find("#conflicts .label", "Crate");
      user.click(user.at(".radio-button", "Theirs: not set"));
      user.press(KeyCode.UP);
      user.click(user.at(".button", "Merge and Join"));
      user.await("the guest's node to reach the host", () -> host.active().tree().slotOf("b") >= 0);
      assertThat(user.outline()).containsExactlyInAnyOrder("Door", "Crate", "Lamp");
      assertThat(user.position("Door").x).isEqualTo(1);
    } finally {
      User.act(host::close);
    }
  }

  @Test
  void aSharedSceneShowsItsGuestAndTakesTheirEdits() {
    project.scene("{'id': 'a', 'components': {'Mesh': {}}}");
    TestProject copy =
        new TestProject(project.root().resolveSibling("copy")).scene().script("extra", "");
    open();
    user.choose("Share", "Share This Scene…");
    user.press(KeyCode.ENTER);
    user.find("#people .button", "Copy Invitation");
    Workspace guest = User.see(() -> new Workspace(copy.open(), Platform::runLater));
    try {
      User.act(() -> {
        guest.assets().refresh();
        guest
            .sharing()
            .join(
                Invitation.parse(new SystemClipboard().read()),
                "Bo",
                (question, then) -> then.accept(question.suggested()));
      });
      user.find("#people .label", "scripts/extra.lua is only in Bo's copy");
      User.act(() -> {
        guest.active().edit("Rename", TreeEdits.rename(guest.active().tree().slotOf("a"), "Crate"));
        guest.active().select(Selection.of(guest.active().tree().slotOf("a")));
        guest.sharing().look(new Viewpoint(new Vec3(1, 1, 0), Vec3.ZERO, 1, 1, 1, 1));
      });
      user.row("Crate");
      user.await(
          "the ghost",
          () -> user.workspace.sharing().ghosts().getFirst().selected().equals(List.of("a")));
      user.click("#people .check-box");
      user.await("the guest to be read-only", () -> !guest.active().isEditable());
      user.click(user.at("#people .button", "Stop Sharing"));
      user.await(
          "the guest to be on its own",
          () -> guest.sharing().session() == null && guest.active().isEditable());
    } finally {
      User.act(guest::close);
    }
  }
}
