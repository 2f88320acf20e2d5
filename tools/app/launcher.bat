@echo off
rem Starts hoitoi and opens it in the browser. With arguments it is the `hoitoi` command.
if not exist "%~dp0python\python.exe" goto still_zipped
if not "%~1"=="" goto command

title hoitoi
"%~dp0python\python.exe" -I -X utf8 -m hoitoi serve --open
if %errorlevel%==0 exit /b 0
pause
exit /b 1

:command
"%~dp0python\python.exe" -I -X utf8 -m hoitoi %*
exit /b %errorlevel%

:still_zipped
chcp 65001 > nul
echo 請先在 zip 檔案上按右鍵，選「解壓縮全部」，再在新的資料夾內開啟 hoitoi.bat。
echo 请先右键单击 zip 文件，选“全部解压缩”，再在新的文件夹里打开 hoitoi.bat。
echo First right-click the zip file and choose "Extract All". Then open hoitoi.bat in the new folder.
pause
exit /b 1
