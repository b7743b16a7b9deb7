<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE BIF [
  <!ELEMENT BIF (NETWORK)> <!ATTLIST BIF VERSION CDATA #REQUIRED>
  <!ELEMENT NETWORK (NAME, PROPERTY*, VARIABLE*, DEFINITION*)>
  <!ELEMENT VARIABLE (NAME, OUTCOME+, PROPERTY*)> <!ATTLIST VARIABLE TYPE CDATA #REQUIRED>
  <!ELEMENT DEFINITION (FOR, GIVEN*, TABLE)>
  <!ELEMENT NAME (#PCDATA)> <!ELEMENT OUTCOME (#PCDATA)> <!ELEMENT PROPERTY (#PCDATA)>
  <!ELEMENT FOR (#PCDATA)> <!ELEMENT GIVEN (#PCDATA)> <!ELEMENT TABLE (#PCDATA)>
]>
<BIF VERSION="0.3">
  <NETWORK>
    <NAME>burglary</NAME>
    <PROPERTY>source = Pearl's example, with the figures of Russell and Norvig, Artificial Intelligence: A Modern Approach</PROPERTY>
    <VARIABLE TYPE="nature">
      <NAME>Burglary</NAME>
      <OUTCOME>true</OUTCOME>
      <OUTCOME>false</OUTCOME>
    </VARIABLE>
    <VARIABLE TYPE="nature">
      <NAME>Earthquake</NAME>
      <OUTCOME>true</OUTCOME>
      <OUTCOME>false</OUTCOME>
    </VARIABLE>
    <VARIABLE TYPE="nature">
      <NAME>Alarm</NAME>
      <OUTCOME>true</OUTCOME>
      <OUTCOME>false</OUTCOME>
    </VARIABLE>
    <VARIABLE TYPE="nature">
      <NAME>JohnCalls</NAME>
      <OUTCOME>true</OUTCOME>
      <OUTCOME>false</OUTCOME>
    </VARIABLE>
    <VARIABLE TYPE="nature">
      <NAME>MaryCalls</NAME>
      <OUTCOME>true</OUTCOME>
      <OUTCOME>false</OUTCOME>
    </VARIABLE>
    <DEFINITION>
      <FOR>Burglary</FOR>
      <TABLE>
0.001 0.999 
</TABLE>
    </DEFINITION>
    <DEFINITION>
      <FOR>Earthquake</FOR>
      <TABLE>
0.002 0.998 
</TABLE>
    </DEFINITION>
    <DEFINITION>
      <FOR>Alarm</FOR>
      <GIVEN>Burglary</GIVEN>
      <GIVEN>Earthquake</GIVEN>
      <TABLE>
0.95 0.05 
0.94 0.06 
0.29 0.71 
0.001 0.999 
</TABLE>
    </DEFINITION>
    <DEFINITION>
      <FOR>JohnCalls</FOR>
      <GIVEN>Alarm</GIVEN>
      <TABLE>
0.9 0.1 
0.05 0.95 
</TABLE>
    </DEFINITION>
    <DEFINITION>
      <FOR>MaryCalls</FOR>
      <GIVEN>Alarm</GIVEN>
      <TABLE>
0.7 0.3 
0.01 0.99 
</TABLE>
    </DEFINITION>
  </NETWORK>
</BIF>
