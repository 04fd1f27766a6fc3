package dev.sceneloft.workspace.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.scene.Ids;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AssetBrowserTest {
  private final AssetBrowser browser = new AssetBrowser(path -> path.endsWith(".terrain"));
  private final Set<String> files =
      new HashSet<>(
          Set.of("top.lua", "kit/B.glb", "kit/a.glb", "kit/c.png", "kit/rock/r.glb", "kits/k.glb"));

  @BeforeEach
  void list() {
    SortedMap<String, FileStamp> stamps = new TreeMap<>();
    files.forEach(path -> stamps.put(path, FileStamp.UNKNOWN));
    browser.update(
        new Assets.Listing(
            files.stream()
                .flatMap(path -> Stream.iterate(Ids.owner(path), at -> !at.isEmpty(), Ids::owner))
                .distinct()
                .sorted()
                .toList(),
            stamps));
  }

  private void move(String from, String to) {
    files.remove(from);
    files.add(to);
    list();
  }

  private List<String> shown() {
    return Asset.pathsOf(browser.shown());
  }

  private List<String> selected() {
    return Asset.pathsOf(browser.selected());
  }

  @Test
  void aFolderShowsItsFoldersAndThenItsFilesInAnyLetterCase() {
    assertThat(shown()).containsExactly("kit", "kits", "top.lua");
    browser.open("kit");
    assertThat(shown()).containsExactly("kit/rock", "kit/a.glb", "kit/B.glb", "kit/c.png");
  }

  @Test
  void aKindIsLookedForBelowTheOpenFolderAndASearchEverywhere() {
    browser.open("kit");
    browser.showOnly(path -> path.endsWith(".glb"));
    assertThat(shown()).containsExactly("kit/a.glb", "kit/B.glb", "kit/rock/r.glb");
    browser.search(path -> path.contains("k.") || path.contains("top"));
    assertThat(shown()).containsExactly("kits/k.glb");
    browser.showOnly(null);
    assertThat(shown()).containsExactly("kits/k.glb", "top.lua");
  }

  @Test
  void rangesRunFromTheLastClickAndStepsStopAtTheEnds() {
    browser.open("kit");
    List<Asset> tiles = browser.shown();
    browser.select(List.of(tiles.get(2)));
    browser.extendTo(tiles.get(3));
    browser.extendTo(tiles.get(0));
    assertThat(browser.selected()).isEqualTo(tiles.subList(0, 3));
    browser.toggle(tiles.get(1));
    assertThat(selected()).containsExactly("kit/rock", "kit/B.glb");
    browser.step(Integer.MAX_VALUE, true);
    assertThat(browser.selected()).isEqualTo(tiles.subList(1, 4));
    browser.step(Integer.MIN_VALUE, false);
    assertThat(selected()).containsExactly("kit/rock");
  }

  @Test
  void whatGoesOutOfSightIsNoLongerSelected() {
    browser.open("kit");
    browser.select(browser.shown());
    browser.showOnly(path -> path.endsWith(".png"));
    browser.showOnly(null);
    assertThat(selected()).containsExactly("kit/c.png");
  }

  @Test
  void aNewFileIsShownInItsFolderUnlessASaveMadeIt() {
    files.add("terrain/t.terrain");
    list();
    assertThat(browser.folder()).isEmpty();
    assertThat(selected()).isEmpty();
    files.add("prefabs/new.prefab.json");
    list();
    assertThat(browser.folder()).isEqualTo("prefabs");
    assertThat(selected()).containsExactly("prefabs/new.prefab.json");
  }

  @Test
  void aRenamedFileStaysSelectedAndAMovedOneIsNotFollowed() {
    browser.open("kit");
    move("kit/a.glb", "kit/z.glb");
    assertThat(selected()).containsExactly("kit/z.glb");
    move("kit/z.glb", "kits/z.glb");
    assertThat(browser.folder()).isEqualTo("kit");
    assertThat(selected()).isEmpty();
  }

  @Test
  void theOpenFolderFollowsARenameAndGivesWayToItsParentWhenDeleted() {
    browser.open("kit/rock");
    move("kit/rock/r.glb", "kit/stone/r.glb");
    assertThat(shown()).containsExactly("kit/stone/r.glb");
    files.remove("kit/stone/r.glb");
    list();
    assertThat(browser.folder()).isEqualTo("kit");
  }

  @Test
  void copiesAreSelectedWhenTheyAreListed() {
    browser.open("kit");
    List<String> copies = List.of("kit/a_2.glb", "kit/B_2.glb");
    browser.selectWhenListed(copies);
    files.addAll(copies);
    list();
    assertThat(selected()).isEqualTo(copies);
  }
}
