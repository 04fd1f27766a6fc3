# The work of sceneloft.cmd. Keep to Windows PowerShell 5.1, and to ASCII, as it assumes no UTF-8.
$ErrorActionPreference = 'Stop'
$root = Split-Path $PSScriptRoot
$target = Join-Path $root 'editor-app/target'
. (Join-Path $PSScriptRoot 'jdk.ps1')

function Read-Built($name) {
  [IO.File]::ReadAllText((Join-Path $target $name), [Text.Encoding]::UTF8).Trim()
}

# The stamp names the checkout, because the built class path is absolute.
function Test-Stale {
  $stamp = Join-Path $target 'built'
  if (-not [IO.File]::Exists($stamp) -or (Read-Built 'built') -ne $root) { return $true }
  $sources = @((Join-Path $root 'pom.xml'), (Join-Path $root 'bin/jvm.options'))
  foreach ($module in [IO.Directory]::GetDirectories($root)) {
    $main = Join-Path $module 'src/main'
    if ([IO.Directory]::Exists($main)) {
      $sources += (Join-Path $module 'pom.xml'), $main
      $sources += [IO.Directory]::GetFileSystemEntries($main, '*', 'AllDirectories')
    }
  }
  $built = [IO.File]::GetLastWriteTimeUtc($stamp)
  foreach ($source in $sources) {
    if ([IO.File]::GetLastWriteTimeUtc($source) -gt $built) { return $true }
  }
  $false
}

function Invoke-Build {
  Write-Notice 'building...'
  $building = Join-Path $target 'building'
  [IO.File]::WriteAllText($building, $root)
  $maven = if (Get-Command mvn -ErrorAction SilentlyContinue) { 'mvn' } else { '.\mvnw.cmd' }
  Push-Location -LiteralPath $root
  # Otherwise the first warning on standard error would end the script.
  $ErrorActionPreference = 'Continue'
  $log = & $maven --batch-mode --quiet -DskipTests package 2>&1
  $ErrorActionPreference = 'Stop'
  Pop-Location
  if ($LASTEXITCODE -ne 0) { throw "the build failed:`n$($log -join "`n")" }
  [IO.File]::Delete((Join-Path $target 'built'))
  [IO.File]::Move($building, (Join-Path $target 'built'))
}

try {
  $env:JAVA_HOME = Get-Jdk
  if (Test-Stale) {
    Invoke-Locked (Join-Path $target 'build.lock') { if (Test-Stale) { Invoke-Build } }
  }
  $jars = (Join-Path $target 'sceneloft-editor-app.jar'), (Read-Built 'class-path.txt')
  $options = "@$(Join-Path $root 'bin/jvm.options')", "-Dsceneloft.home=$root",
    '--module-path', (Read-Built 'module-path.txt'), '--add-modules', 'javafx.controls',
    '--enable-native-access=javafx.graphics,ALL-UNNAMED',
    '-cp', ($jars -join [IO.Path]::PathSeparator), 'dev.sceneloft.editor.cli.Main'
  # The arguments go on as they were typed. PowerShell's own $args has lost quotes and colons.
  $typed = ([Environment]::CommandLine -split ' --arguments', 2)[1]
  $start = New-Object Diagnostics.ProcessStartInfo
  $start.FileName = Join-Path $env:JAVA_HOME 'bin/java.exe'
  $start.Arguments = '"' + ($options -join '" "') + '"' + $typed
  $start.UseShellExecute = $false
  $java = [Diagnostics.Process]::Start($start)
  $java.WaitForExit()
  exit $java.ExitCode
} catch {
  Write-Notice $_.Exception.Message
  exit 2
}
