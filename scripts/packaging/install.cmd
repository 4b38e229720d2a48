@echo off
rem Usage: install.cmd [--remove]
rem
rem Puts the Deckle beside this file into the folders of each GIMP 3 that this user has started,
rem or takes it out of them.  It needs no administrator.
setlocal
set "here=%~dp0"
set "filters=%LOCALAPPDATA%\gegl-0.4\plug-ins"
set "status=1"
if "%~1"=="--remove" goto remove

if not exist "%here%plug-ins\deckle\deckle.exe" goto packed
call :visit put
if "%status%"=="1" goto absent
call :copy "%here%filters" "%filters%"
if exist "%LOCALAPPDATA%\deckle\locale" rmdir /s /q "%LOCALAPPDATA%\deckle\locale"
call :copy "%here%plug-ins\deckle\locale" "%LOCALAPPDATA%\deckle\locale"
if "%status%"=="2" goto busy
echo The live filters are in "%filters%".
echo Restart GIMP, and look in its Filters menu.
goto end

rem The Microsoft Store's GIMP may keep its settings in a folder of its own.
:visit
call :profiles %1 "%APPDATA%"
if not exist "%LOCALAPPDATA%\Packages" exit /b
pushd "%LOCALAPPDATA%\Packages"
for /d %%P in (GIMP.*) do call :profiles %1 "%LOCALAPPDATA%\Packages\%%P\LocalCache\Roaming"
popd
exit /b

:profiles
for /l %%M in (0,1,99) do if exist "%~2\GIMP\3.%%M" call :%1 "%~2\GIMP\3.%%M"
exit /b

rem Wine's xcopy takes no quoted path, so with xcopy this file could not be tested there.
:copy
if not exist "%~2" mkdir "%~2"
pushd "%~1"
for %%F in (*) do copy /y "%%F" "%~2\%%F" >nul || set "status=2"
for /d %%D in (*) do call :copy "%~1\%%D" "%~2\%%D"
popd
exit /b

:clear
if exist "%~1\plug-ins\deckle" rmdir /s /q "%~1\plug-ins\deckle"
exit /b

:put
call :clear "%~1"
if "%status%"=="1" set "status=0"
call :copy "%here%plug-ins\deckle" "%~1\plug-ins\deckle"
if "%status%"=="0" echo The plug-in is in "%~1\plug-ins\deckle".
exit /b

:remove
call :visit clear
if exist "%LOCALAPPDATA%\deckle" rmdir /s /q "%LOCALAPPDATA%\deckle"
if exist "%filters%\deckle.dll" del "%filters%\deckle.dll"
if exist "%filters%\deckle.dll" goto busy
set "status=0"
echo Deckle is removed.
goto end

:packed
echo Extract the whole zip file first, and run this from the extracted folder.
goto end

:absent
echo No GIMP 3 was found. Install it, start it once, and run this again.
goto end

:busy
set "status=1"
echo Some files could not be changed. Close GIMP, and run this again.

:end
if not defined DECKLE_NO_PAUSE pause
exit /b %status%
