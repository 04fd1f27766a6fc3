package dev.sceneloft.editor.platform;

import java.util.Map;

/**
 * Real layouts, as the plain, shifted and AltGr characters of their keys. A space is a dead key.
 */
final class Layouts {
  static final String POSITIONS = "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./";

  static final Map<String, KeyLayout> BY_NAME =
      Map.of(
          "us", of(POSITIONS, "!@#$%^&*()_+", ""),
          "fr",
              of(
                  "&é\"'(-è_çà)=azertyuiop $qsdfghjklmùwxcvbn,;:!",
                  "1234567890°+AZERTYUIOP £QSDFGHJKLM%WXCVBN?./§",
                  " ~#{[|`\\^@]}"),
          "de",
              of(
                  "1234567890ß qwertzuiopü+asdfghjklöäyxcvbnm,.-",
                  "!\"§$%&/()=?",
                  " ²³   {[]}\\ @ €"),
          "dvorak", of("1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz", "!@#$%^&*(){}", ""),
          "ru", of("1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.", "!\"№;%:?*()_+", ""));

  private Layouts() {}

  private static KeyLayout of(String... levels) {
    return KeyLayout.read(
        KeyPositions.PC,
        (code, level) -> {
          int index = POSITIONS.indexOf(KeySymbols.symbolOf(KeyPositions.PC.get(code)));
          boolean has = level < levels.length && index >= 0 && index < levels[level].length();
          return has && levels[level].charAt(index) != ' ' ? levels[level].charAt(index) : 0;
        });
  }
}
