# Finds a JDK, or fetches one. Part of sceneloft.ps1; jdk.sh does the same on other systems.
$JavaMajor = 25
$jdkCache = Join-Path $env:LOCALAPPDATA 'sceneloft'
$fetchedJdk = Join-Path $jdkCache "jdk-$JavaMajor"

function Write-Notice($message) {
  [Console]::Error.WriteLine("sceneloft: $message")
}

# Runs a block once no other process holds the file open.
function Invoke-Locked($file, $block) {
  [void][IO.Directory]::CreateDirectory((Split-Path $file))
  $held = $null
  while (-not $held) {
    try {
      $held = [IO.File]::Open($file, 'OpenOrCreate', 'Write', 'None')
    } catch [IO.IOException] {
      # 32 is Windows' "in use by another process".
      if (($_.Exception.GetBaseException().HResult -band 0xFFFF) -ne 32) { throw }
      Start-Sleep -Milliseconds 200
    }
  }
  try { & $block } finally { $held.Dispose() }
}

# The major version of the JDK in a folder, or 0.
function Get-JdkVersion($folder) {
  $isJdk = [IO.File]::Exists("$folder/bin/javac.exe") -and [IO.File]::Exists("$folder/release")
  if ($isJdk -and [IO.File]::ReadAllText("$folder/release") -match 'JAVA_VERSION="(\d+)') {
    return [int]$Matches[1]
  }
  0
}

# JAVA_HOME comes first, then the version that Sceneloft is tested with, then a later one.
function Find-Jdk {
  if ((Get-JdkVersion $env:JAVA_HOME) -ge $JavaMajor) { return $env:JAVA_HOME }
  $folders = @(Get-Command javac.exe -All -ErrorAction SilentlyContinue |
      ForEach-Object { Split-Path (Split-Path $_.Path) })
  $vendors = 'Eclipse Adoptium', 'Java', 'Microsoft', 'Zulu', 'Amazon Corretto'
  foreach ($place in @($vendors | ForEach-Object { "$env:ProgramFiles/$_" }) + "$env:USERPROFILE/.jdks") {
    if ([IO.Directory]::Exists($place)) { $folders += [IO.Directory]::GetDirectories($place) }
  }
  $folders += $fetchedJdk
  @($folders | Where-Object { (Get-JdkVersion $_) -eq $JavaMajor }) +
    @($folders | Where-Object { (Get-JdkVersion $_) -gt $JavaMajor }) | Select-Object -First 1
}

function Test-MayFetchJdk {
  if ($env:SCENELOFT_FETCH_JDK -in 'yes', 'no') { return $env:SCENELOFT_FETCH_JDK -eq 'yes' }
  if ([Console]::IsInputRedirected -or [Console]::IsErrorRedirected) { return $false }
  [Console]::Error.Write("Sceneloft needs JDK $JavaMajor or later. " +
    "Fetch Eclipse Temurin (about 140 MB) into ${jdkCache}? [y/N] ")
  [Console]::ReadLine() -in 'y', 'yes'
}

function Remove-Folder($folder) {
  if ([IO.Directory]::Exists($folder)) { Remove-Item -LiteralPath $folder -Recurse -Force }
}

# Saves the newest archive and returns its address. The API redirects to it, and its checksum is
# beside it.
function Save-Temurin($archive) {
  $api = if ($env:SCENELOFT_JDK_API) { $env:SCENELOFT_JDK_API } else { 'https://api.adoptium.net' }
  Write-Notice "fetching JDK $JavaMajor from $api"
  try {
    $request = [Net.WebRequest]::Create(
      "$api/v3/binary/latest/$JavaMajor/ga/windows/x64/jdk/hotspot/normal/eclipse")
    $request.AllowAutoRedirect = $false
    $response = $request.GetResponse()
    $url = $response.Headers['Location']
    $response.Close()
    $client = New-Object Net.WebClient
    $client.DownloadFile("$url.sha256.txt", "$archive.sha256")
    $client.DownloadFile($url, $archive)
  } catch {
    throw "the JDK could not be fetched from ${api}: $($_.Exception.GetBaseException().Message)"
  }
  $url
}

# The JDK gets its name in one rename, once it is checked and whole.
function Install-Jdk {
  $draft = Join-Path $jdkCache 'draft'
  Remove-Folder $draft
  [void][IO.Directory]::CreateDirectory($draft)
  try {
    $archive = Join-Path $draft 'jdk.zip'
    $url = Save-Temurin $archive
    $digest = [Security.Cryptography.SHA256]::Create().ComputeHash([IO.File]::ReadAllBytes($archive))
    $wanted = ([IO.File]::ReadAllText("$archive.sha256") -split '\s')[0]
    if ([BitConverter]::ToString($digest).Replace('-', '') -ne $wanted) {
      throw "the download does not match its checksum, and was deleted: $url"
    }
    Add-Type -AssemblyName System.IO.Compression.FileSystem
    [IO.Compression.ZipFile]::ExtractToDirectory($archive, $draft)
    $unpacked = [IO.Directory]::GetDirectories($draft) |
      Where-Object { (Get-JdkVersion $_) -ge $JavaMajor } | Select-Object -First 1
    if (-not $unpacked) { throw "the download holds no JDK ${JavaMajor}: $url" }
    Remove-Folder $fetchedJdk
    [IO.Directory]::Move($unpacked, $fetchedJdk)
  } finally {
    Remove-Folder $draft
  }
}

function Get-Jdk {
  $jdk = Find-Jdk
  if (-not $jdk -and (Test-MayFetchJdk)) {
    Invoke-Locked (Join-Path $jdkCache 'jdk.lock') { if (-not (Find-Jdk)) { Install-Jdk } }
    $jdk = Find-Jdk
  }
  if (-not $jdk) {
    throw "JDK $JavaMajor or later was not found. Install one and set JAVA_HOME to it, or set`n" +
      "SCENELOFT_FETCH_JDK=yes to have Eclipse Temurin fetched into $jdkCache."
  }
  $jdk
}
