; windows.py defines APP, VERSION, ICON, KILOBYTES, INSTALLER and, with a certificate, SIGN.

; NSIS for Windows ships only 32-bit stubs, and a 64-bit wine runs only 64-bit ones.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif

Name "Handrail"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Handrail"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Handrail ${VERSION}"

!ifdef SIGN
  !finalize '${SIGN} "%1"' = 0
  !uninstfinalize '${SIGN} "%1"' = 0
!endif

!define WINDOWS "Software\Microsoft\Windows\CurrentVersion"
!define LISTED "${WINDOWS}\Uninstall\Handrail"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Handrail.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"

!include LogicLib.nsh
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE PortugueseBR

LangString StillOpen ${LANG_ENGLISH} "Handrail is still open. Quit it from its icon beside the clock, then try again."
LangString StillOpen ${LANG_PORTUGUESEBR} "O Handrail ainda está aberto. Saia pelo ícone ao lado do relógio e tente de novo."
LangString DataStays ${LANG_ENGLISH} "Your errands and logins stay on this computer. To remove them too, first use “Delete all my data” in Handrail's Settings."
LangString DataStays ${LANG_PORTUGUESEBR} "Suas tarefas e senhas ficam neste computador. Para removê-las também, apague antes os seus dados nas Configurações do Handrail."

; A running program cannot be opened for writing. Replacing its files could cut an errand off half-way.
!macro RequireClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what was installed, by name: the folder may have been chosen with /D and hold other things.
!macro RemoveProgram
  !insertmacro RequireClosed Handrail.exe
  !insertmacro RequireClosed handrail-cli.exe
  ${If} ${FileExists} "$INSTDIR\Handrail.exe"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\Handrail.exe"
  Delete "$INSTDIR\handrail-cli.exe"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Handrail.lnk" "$INSTDIR\Handrail.exe"
  WriteRegStr HKCU "${LISTED}" DisplayName "Handrail"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\Handrail.exe"
  WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTED}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Handrail.lnk"
  DeleteRegKey HKCU "${LISTED}"
  DeleteRegValue HKCU "${WINDOWS}\Run" Handrail
  DeleteRegValue HKCU "${WINDOWS}\Explorer\StartupApproved\Run" Handrail
SectionEnd
