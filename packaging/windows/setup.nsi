; windows_setup.py gives the values. /S is silent, /AllUsers needs an administrator, and /D=FOLDER comes last.
; It ends with status 740 if it needs an administrator, 32 if the program is open, and 2 on any other fault.

Target ${PROCESSOR}-unicode
SetCompressor ${COMPRESSOR}
!if "${COMPRESSOR}" != "zlib"
  SetCompressorDictSize 64
!endif
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!define NAME "Explorer Workbench"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ExplorerWorkbench"
; All code is in this one folder, which is replaced whole. Nothing else is deleted, wherever /D points.
!define FILES "$INSTDIR\workbench-files"

Name "${NAME}"
OutFile "${OUT}"
BrandingText "${NAME} ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include file_types.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs ${NAME} ${VERSION}, and needs no network.$\n$\nIf you have an earlier version, your settings, plugins and unsaved work are kept."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Open
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Var Switch

!macro Refuse status text
  MessageBox MB_ICONSTOP "${text}" /SD IDOK
  SetErrorLevel ${status}
  Quit
!macroend

!macro ChooseUsers
  SetRegView 64
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/AllUsers" $1
  ${IfNot} ${Errors}
    StrCpy $Switch " /AllUsers"
    SetShellVarContext all
  ${EndIf}
  UserInfo::GetAccountType
  Pop $2
!macroend

; Windows lets nobody write to a program that runs.
!macro RefuseWhileOpen
  ${If} ${FileExists} "${FILES}\python3.dll"
    FindFirst $0 $1 "${FILES}\python3*.dll"
    ${DoWhile} $1 != ""
      ClearErrors
      FileOpen $2 "${FILES}\$1" a
      ${If} ${Errors}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${NAME} is open. Save your work, close it, and press Retry." /SD IDCANCEL IDRETRY +3
        SetErrorLevel 32
        Quit
        ${Continue}
      ${EndIf}
      FileClose $2
      FindNext $0 $1
    ${Loop}
    FindClose $0
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    !insertmacro Refuse 2 "${NAME} needs 64-bit Windows 10 or later."
  ${EndIf}
  !insertmacro ChooseUsers
  ${If} $Switch != ""
  ${AndIf} $2 != "Admin"
    !insertmacro Refuse 740 "To install for all users, run this as an administrator."
  ${EndIf}
  ${If} $INSTDIR == ""
    ReadRegStr $INSTDIR SHCTX "${ENTRY}" InstallLocation
  ${EndIf}
  ${If} $INSTDIR != ""
  ${ElseIf} $Switch == ""
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\${NAME}"
  ${Else}
    StrCpy $INSTDIR "$PROGRAMFILES64\${NAME}"
  ${EndIf}
FunctionEnd

Function Open
  Exec '"${FILES}\pythonw.exe" ${START}'
FunctionEnd

Section
  !insertmacro RefuseWhileOpen
  RMDir /r "${FILES}"
  ${If} ${FileExists} "${FILES}\Lib\*.*"
    !insertmacro Refuse 2 "The earlier version could not be removed. Restart the computer, and run this again."
  ${EndIf}

  ; First, so that an install that is cut short can be removed.
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr SHCTX "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${ENTRY}" DisplayIcon "${FILES}\workbench.ico"
  WriteRegStr SHCTX "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"$Switch'
  WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe"$Switch /S'
  WriteRegDWORD SHCTX "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
  WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1

  FileOpen $0 "$INSTDIR\workbench.cmd" w
  FileWrite $0 '@"%~dp0workbench-files\python.exe" ${START} %*$\r$\n'
  FileClose $0
  SetOutPath "${FILES}"
  File /r "${FOLDER}\*"

  ; The folder that the shortcut starts in.
  SetOutPath "$INSTDIR"
  CreateDirectory "$SMPROGRAMS"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${FILES}\pythonw.exe" "${START}" "${FILES}\workbench.ico"
  !insertmacro AddFileType ".workbench" "${NAME} project"
  !insertmacro AddFileType ".arff" "ARFF data"
  ${RefreshShellIcons}
SectionEnd

Function un.onInit
  !insertmacro ChooseUsers
  ; Started by a double click, it is not told whose install it belongs to.
  ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    SetShellVarContext all
    ${If} $2 != "Admin"
      ${IfNot} ${Silent}
        ExecShell runas "$INSTDIR\uninstall.exe" "/AllUsers"
      ${EndIf}
      SetErrorLevel 740
      Quit
    ${EndIf}
  ${EndIf}
FunctionEnd

; Settings, plugins and recovery files are the user's, and stay.
Section Uninstall
  !insertmacro RefuseWhileOpen
  !insertmacro RemoveFileType ".workbench"
  !insertmacro RemoveFileType ".arff"
  ${RefreshShellIcons}
  Delete "$SMPROGRAMS\${NAME}.lnk"
  RMDir /r "${FILES}"
  Delete "$INSTDIR\workbench.cmd"
  Delete "$INSTDIR\uninstall.exe"
  SetOutPath "$TEMP"
  RMDir "$INSTDIR"
  DeleteRegKey SHCTX "${ENTRY}"
SectionEnd
