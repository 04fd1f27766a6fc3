@echo off
rem Builds what is stale, then runs Sceneloft. cmd reads text in the console's code page, and java
rem reads an @file in the system's, so PowerShell hands the paths over on the command line.
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0sceneloft.ps1" --arguments %*
exit /b %errorlevel%
