; Opening a file by a double click. An ending that was another program's, such as Weka's, goes back to it at the end.

!define CLASSES "Software\Classes"

!macro AddFileType ending title
  StrCpy $1 "ExplorerWorkbench${ending}"
  ReadRegStr $0 SHCTX "${CLASSES}\${ending}" ""
  ${If} $0 != $1
    WriteRegStr SHCTX "${CLASSES}\$1" Before $0
  ${EndIf}
  WriteRegStr SHCTX "${CLASSES}\$1" "" "${title}"
  WriteRegStr SHCTX "${CLASSES}\$1\DefaultIcon" "" "${FILES}\workbench.ico"
  WriteRegStr SHCTX "${CLASSES}\$1\Application" ApplicationName "${NAME}"
  WriteRegStr SHCTX "${CLASSES}\$1\Application" ApplicationIcon "${FILES}\workbench.ico"
  WriteRegStr SHCTX "${CLASSES}\$1\shell\open" FriendlyAppName "${NAME}"
  WriteRegStr SHCTX "${CLASSES}\$1\shell\open\command" "" '"${FILES}\pythonw.exe" ${START} "%1"'
  WriteRegStr SHCTX "${CLASSES}\${ending}" "" $1
  WriteRegStr SHCTX "${CLASSES}\${ending}\OpenWithProgids" $1 ""
!macroend

!macro RemoveFileType ending
  StrCpy $1 "ExplorerWorkbench${ending}"
  ReadRegStr $0 SHCTX "${CLASSES}\${ending}" ""
  ${If} $0 == $1
    ReadRegStr $0 SHCTX "${CLASSES}\$1" Before
    ${If} $0 == ""
      DeleteRegValue SHCTX "${CLASSES}\${ending}" ""
    ${Else}
      WriteRegStr SHCTX "${CLASSES}\${ending}" "" $0
    ${EndIf}
  ${EndIf}
  DeleteRegValue SHCTX "${CLASSES}\${ending}\OpenWithProgids" $1
  DeleteRegKey /ifempty SHCTX "${CLASSES}\${ending}\OpenWithProgids"
  DeleteRegKey /ifempty SHCTX "${CLASSES}\${ending}"
  DeleteRegKey SHCTX "${CLASSES}\$1"
!macroend
