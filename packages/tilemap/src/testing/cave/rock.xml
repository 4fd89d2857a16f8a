<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rock" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="8" columns="4">
 <image source="art/rock.png" trans="ff00ff" width="40" height="20"/>
 <tile id="0" type="solid"/>
 <tile id="1">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="spikes">
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="8" height="3"/>
  </objectgroup>
 </tile>
 <tile id="3" type="coin">
  <properties>
   <property name="shiny" type="bool" value="true"/>
   <property name="sound" value="clink"/>
   <property name="worth" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="3" duration="100"/>
   <frame tileid="4" duration="200"/>
  </animation>
 </tile>
</tileset>
