<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-explorer-workbench">
    <comment>Explorer Workbench project</comment>
    <icon name="explorer-workbench"/>
    <glob pattern="*.workbench"/>
  </mime-type>
  <mime-type type="text/x-arff">
    <comment>ARFF data</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.arff"/>
  </mime-type>
</mime-info>
