@echo off
rem Runs tilejudge from any folder, and first builds its jar if that is missing or older than the sources.
setlocal
set "TILEJUDGE_ROOT=%~dp0"
set "JAR=%TILEJUDGE_ROOT%target\tilejudge.jar"
set "JAVA="
for %%j in (java.exe) do set "JAVA=%%~$PATH:j"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not exist "%JAVA%" goto no_java

rem A student's project and a release have the jar beside this file. Only our own sources are ever built.
if exist "%TILEJUDGE_ROOT%tilejudge.yaml" goto beside
if not exist "%TILEJUDGE_ROOT%pom.xml" goto beside
if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:TILEJUDGE_ROOT; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $files = @(Get-Item pom.xml,tilejudge,tilejudge.cmd) + @(Get-ChildItem harness,grader,reference-solutions,student-template,testdata\problems,testdata\tables -Recurse -File); if ($files | Where-Object { $_.LastWriteTime -gt $built -and $_.FullName -notmatch '\\target\\' }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo Building tilejudge... 1>&2
call mvn -q -B -f "%TILEJUDGE_ROOT%pom.xml" -Dmaven.test.skip clean package -pl grader/cli -am <nul 1>&2
if errorlevel 1 exit /b 3
goto run

:beside
set "JAR=%TILEJUDGE_ROOT%tilejudge.jar"
rem Java loses those characters of its arguments that the system's code page lacks, as a folder's name may have.
if /i "%CD%\"=="%TILEJUDGE_ROOT%" set "JAR=tilejudge.jar"
if exist "%JAR%" goto run
echo tilejudge: tilejudge.jar is missing; get it again from where you got this launcher 1>&2
exit /b 3

:no_java
echo tilejudge: there is no java; install a JDK, 17 or later, and set JAVA_HOME to it 1>&2
exit /b 3

:run
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar "%JAR%" %*
exit /b %ERRORLEVEL%
