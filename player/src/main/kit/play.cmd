@echo off
rem Plays the game. See README.txt.
setlocal
rem java.exe cannot take letters that the system's code page lacks. A folder's short name has none.
set "here=%~sdp0"
set "java=%here%runtime\bin\java.exe"
if exist "%here%runtime" goto play

set "java=java"
if defined JAVA_HOME for %%J in ("%JAVA_HOME%\bin\java.exe") do set "java=%%~sJ"
"%java%" -version 2>&1 | findstr /r /c:"version .2[5-9]" /c:"version .[3-9][0-9]" >nul
if not errorlevel 1 goto play
echo This game needs Java 25 or later. Install it, or set JAVA_HOME to it. 1>&2
exit /b 2

:play
"%java%" "@%here%lib\jvm.options" "@%here%lib\game.options" "-Dsceneloft.game=%here%game" ^
  -cp "%here%lib\*" dev.sceneloft.player.Player %*
exit /b %errorlevel%
