@echo off
rem Runs tilejudge from any folder, and first builds its jar if that is missing or older than the sources.
setlocal
set "TILEJUDGE_ROOT=%~dp0"
set "JAR=%TILEJUDGE_ROOT%target\tilejudge.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem A release has its jar beside this file, and no sources.
if not exist "%TILEJUDGE_ROOT%pom.xml" set "JAR=%TILEJUDGE_ROOT%tilejudge.jar"
if not exist "%TILEJUDGE_ROOT%pom.xml" goto run
if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:TILEJUDGE_ROOT; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $files = @(Get-Item pom.xml) + @(Get-ChildItem harness,grader,reference-solutions,student-template,testdata\problems,testdata\tables -Recurse -File); if ($files | Where-Object { $_.LastWriteTime -gt $built -and $_.FullName -notmatch '\\target\\' }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo Building tilejudge... 1>&2
call mvn -q -B -f "%TILEJUDGE_ROOT%pom.xml" -Dmaven.test.skip clean package -pl grader/cli -am <nul 1>&2
if errorlevel 1 exit /b 3

:run
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar "%JAR%" %*
exit /b %ERRORLEVEL%
