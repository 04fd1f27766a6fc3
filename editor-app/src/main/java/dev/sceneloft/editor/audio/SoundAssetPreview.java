package dev.sceneloft.editor.audio;

import dev.sceneloft.editor.assets.AssetPreview;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.audio.Sound;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.audio.AudioWorkspacePlugin;
import dev.sceneloft.workspace.audio.SoundPreview;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.edit.NumberEntry;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;

/** A sound file's length and rate, and a button that plays it. */
final class SoundAssetPreview implements AssetPreview {
  private final EditorAssets assets;
  private final Notices notices;
  private final SoundPreview player = new SoundPreview();
  private final Button button = Ui.iconButton(Icon.PLAY, "Play or stop the sound", this::open);
  private String path = "";

  SoundAssetPreview(EditorAssets assets, Notices notices) {
    this.assets = assets;
    this.notices = notices;
    button.setId("play-sound");
  }

  @Override
  public boolean accepts(String file) {
    return AudioWorkspacePlugin.isSound(file);
  }

  @Override
  public Node control() {
    return button;
  }

  @Override
  public String describe(Object content) {
    Sound sound = (Sound) content;
    return "%s s, %d Hz"
        .formatted(NumberEntry.show(Numbers.round(sound.seconds(), 2)), sound.rate());
  }

  @Override
  public void select(String file) {
    path = file;
    player.stop();
  }

  @Override
  public void open() {
    Sound sound = assets.assetCache().get(Sound.class, path);
    if (player.isPlaying()) {
      player.stop();
    } else if (sound != null) {
      player.play(sound, heard -> Platform.runLater(() -> ended(heard)));
      button.setGraphic(Icon.STOP.view());
    }
  }

  private void ended(boolean heard) {
    button.setGraphic(Icon.PLAY.view());
    if (!heard) {
      notices.tell("There is no sound device");
    }
  }
}
