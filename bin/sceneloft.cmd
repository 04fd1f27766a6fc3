@echo off
rem Builds what is stale, then runs Sceneloft. Needs JDK 25 and Maven.
setlocal
for %%R in ("%~dp0..") do set "root=%%~fR"
set "target=%root%\editor-app\target"

set "jdk="
call :try_jdk "%JAVA_HOME%"
for %%V in ("%ProgramFiles%\Eclipse Adoptium" "%ProgramFiles%\Java" "%ProgramFiles%\Microsoft" "%USERPROFILE%\.jdks") do (
  for /d %%J in ("%%~V\*") do call :try_jdk "%%~J"
)
if not defined jdk (
  echo sceneloft: JDK 25 was not found. Install one and set JAVA_HOME to it. 1>&2
  exit /b 2
)
set "JAVA_HOME=%jdk%"

powershell -NoProfile -Command "$built = Get-Item -LiteralPath ($env:target + '\built') -ErrorAction SilentlyContinue; Set-Location -LiteralPath $env:root; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); if (-not $built -or ($sources | Where-Object LastWriteTime -gt $built.LastWriteTime)) { exit 1 }"
if errorlevel 1 (
  echo sceneloft: building... 1>&2
  call mvn --batch-mode --quiet --file "%root%\pom.xml" -DskipTests package 1>&2 || exit /b 2
  echo built>"%target%\built"
)

for /f "usebackq delims=" %%P in ("%target%\class-path.txt") do set "class_path=%%P"
for /f "usebackq delims=" %%P in ("%target%\module-path.txt") do set "module_path=%%P"
"%jdk%\bin\java" "@%root%\bin\jvm.options" --module-path "%module_path%" --add-modules javafx.controls ^
  --enable-native-access=javafx.graphics,ALL-UNNAMED "-Dsceneloft.home=%root%" ^
  -cp "%target%\sceneloft-editor-app.jar;%class_path%" dev.sceneloft.editor.cli.Main %*
exit /b %errorlevel%

:try_jdk
if defined jdk exit /b
if not exist "%~1\bin\javac.exe" exit /b
findstr /r /c:"^JAVA_VERSION=.25[^0-9]" "%~1\release" >nul 2>&1 && set "jdk=%~1"
exit /b
