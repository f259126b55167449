; Installs for the current user, without administrator rights. tools/release/windows.py defines
; VERSION, FOLDER, ICON, KIBIBYTES, OUTPUT and TARGET.
; Settings and games live in $LOCALAPPDATA\tictac-desktop, which this never touches.

Target ${TARGET}
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

Name "TicTac"
BrandingText "TicTac ${VERSION}"
OutFile "${OUTPUT}"

!define APP "$INSTDIR\tictac-desktop.exe"
!define GAME_TYPE "TicTac.Game"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\TicTac"

InstallDir "$LOCALAPPDATA\Programs\TicTac"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "TicTac"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "TicTac installer"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The TicTac developers, MIT licence"

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${APP}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "French"
!insertmacro MUI_LANGUAGE "German"
!insertmacro MUI_LANGUAGE "Spanish"

LangString STILL_RUNNING ${LANG_ENGLISH} "TicTac is running. Close it, then try again."
LangString STILL_RUNNING ${LANG_FRENCH} "TicTac est ouvert. Fermez-le, puis réessayez."
LangString STILL_RUNNING ${LANG_GERMAN} "TicTac läuft noch. Bitte beenden und erneut versuchen."
LangString STILL_RUNNING ${LANG_SPANISH} "TicTac está abierto. Ciérralo y vuelve a intentarlo."

; Windows does not let a running program's file be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfCmd} MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(STILL_RUNNING) /SD IDCANCEL IDCANCEL ${||} Abort ${|}
  ${Loop}
!macroend

; Only what we put there, so that a game saved beside the program survives.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${APP}"
  !insertmacro WaitUntilClosed "$INSTDIR\pbrain-tictac.exe"
  ${If} ${FileExists} "${APP}"
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\NOTICE.txt"
    Delete "$INSTDIR\pbrain-tictac.exe"
    Delete "${APP}"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram ; A module left from an older version could shadow a new one.
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\TicTac.lnk" "${APP}"

  WriteRegStr HKCU "Software\Classes\.tictac" "" "${GAME_TYPE}"
  WriteRegStr HKCU "Software\Classes\${GAME_TYPE}" "" "TicTac game"
  WriteRegStr HKCU "Software\Classes\${GAME_TYPE}\DefaultIcon" "" '"${APP}",0'
  WriteRegStr HKCU "Software\Classes\${GAME_TYPE}\shell\open\command" "" '"${APP}" "%1"'
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "TicTac"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${APP}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The TicTac developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KIBIBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\TicTac.lnk"

  ReadRegStr $0 HKCU "Software\Classes\.tictac" ""
  ${If} $0 == "${GAME_TYPE}" ; Unless another program has claimed the extension since.
    DeleteRegKey HKCU "Software\Classes\.tictac"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${GAME_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${NotifyShell_AssocChanged}
SectionEnd
