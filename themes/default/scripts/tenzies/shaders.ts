// Two programs draw a die and its shadow, with no buffers: vertices come from their index.
// Lengths are in half edges; on the table x runs right, y towards the player and z up.
// The source is joined from pieces so that its comments stay out of the page.

/** Six faces of 5 × 5 quads: one flat in the middle, two for the rounding on each side. */
export const DIE_VERTICES = 6 * 25 * 6;
/** The shadow is the quad that follows them. */
export const SHADOW_VERTICES = 6;

/** The radius of the edges is 0.28, which leaves a core of 0.72. */
export const CORE = 0.72;

const COMMON =
  "#version 300 es\nprecision highp float;" +
  "uniform mat4 pose;" +
  // xy: the die's place, from the middle of the canvas. zw: half the canvas.
  "uniform vec4 spot;" +
  "uniform vec3 body,ink;" +
  // From a point to the nearest point of the core: its direction is the normal.
  "vec3 away(vec3 p){return p-clamp(p,-.72,.72);}";

export const VERTEX =
  COMMON +
  // p: on the die, or for the shadow on the table. face: position on a face, and its number.
  "out vec3 p,face,eye;" +
  "void main(){" +
  "int i=gl_VertexID,side=i/150,axis=side%3;" +
  "vec2 corner=vec2((i%6+1)/3%2,i%2),uv=vec2(i/6%5,i/30%5)+corner-2.5;" +
  "uv=sign(uv)*(.65+.14*abs(uv));" +
  // Swapping u and v keeps the far faces wound outwards.
  "p=side<3?vec3(uv,1):vec3(uv.yx,-1);" +
  "p=axis<1?p:axis<2?p.zxy:p.yzx;" +
  "p+=.28*normalize(away(p))-away(p);" +
  // Opposite faces sum to 7.
  "face=vec3(uv,side<3?axis+1:side>5?0:6-axis);" +
  "vec3 at=(pose*vec4(p,1)).xyz;" +
  // The shadow drifts and spreads as the die rises.
  "if(side>5)at=p=vec3((corner-.5)*(3.8+.7*pose[3].z)+.45*pose[3].z,0);" +
  // One camera for all ten, tilted by 20° and further off for a wider tray. Scaling the place by its
  // depth keeps each die on its button.
  "float far=16.+2.*spot.z,depth=1.-.36*spot.y/far;" +
  "eye=vec3(0,.34,.94)*far-vec3(spot.xy,0)-at;" +
  "at.z-=1.;" +
  "at.yz*=mat2(.94,-.34,.34,.94);" +
  "gl_Position=vec4((spot.xy*depth+at.xy)/spot.zw*vec2(1,-1),-at.z/20.,depth-at.z/far);" +
  "}";

const LIT = `${COMMON}in vec3 p,face,eye;out vec4 color;vec3 light=normalize(vec3(-.45,-.42,1));`;

export const SHADOW_FRAGMENT =
  LIT +
  // The distance from a point above the table to the die.
  "float gap(vec3 at){return length(away((at-pose[3].xyz)*mat3(pose)))-.28;}" +
  "void main(){" +
  // The shadow: how closely a ray to the light passes the die, softer with distance, and a
  // darker seam where the die touches the felt.
  "float lit=1.;" +
  "for(float i=-.75;i<1.;i+=.5){" +
  "float t=(pose[3].z+i)/light.z;" +
  "lit=min(lit,smoothstep(-.3,.3,gap(p+light*t)/(.6*t+.8)));" +
  "}" +
  "color=vec4(0,0,0,1.-(.55+.45*lit)*(1.-.75*pow(1.-smoothstep(-.1,.85,gap(p)),2.)));" +
  "}";

export const DIE_FRAGMENT =
  LIT +
  "void main(){" +
  // Pips lie on a 3 × 3 grid; the face's number says which cells have one.
  "vec2 cell=round(face.xy/.47);" +
  "int n=int(face.z+.5);" +
  "bool used=length(cell)<2.&&" +
  "(cell==vec2(0)?n%2>0:cell.x==cell.y?n>1:cell.x==-cell.y?n>3:cell.x==0.&&n>5);" +
  "float r=used?length(face.xy-cell*.47):1.,blur=length(fwidth(face.xy))*.6," +
  "pip=1.-smoothstep(-blur,blur,r-.185);" +
  // A pip is a bowl with a soft lip: the normal leans towards its middle.
  "vec3 normal=normalize(away(p)),slope=p-round(p/.47)*.47;" +
  "slope-=normal*dot(slope,normal);" +
  "normal=normalize(mat3(pose)*(normal-slope*3.6*(1.-smoothstep(.16,.23,r))));" +
  "vec3 view=normalize(eye),mirror=reflect(-view,normal),at=mat3(pose)*p," +
  "paint=mix(body,ink,pip);" +
  // Lamp and room, dimmer down by the felt and towards the far corner of a face.
  "float bright=(.7*max(dot(normal,light),0.)+.33+.08*normal.z)" +
  "*(.55+.45*smoothstep(-.2,1.7,at.z+pose[3].z))*(1.-.1*(at.x+at.y))," +
  "glance=pow(1.-max(dot(normal,view),0.),3.)," +
  // The lamp's reflection comes from low down, so it catches the edges and never veils a number.
  "shine=max(dot(mirror,vec3(-.66,-.6,.45)),0.);" +
  // Light wanders inside the resin, so the shade is deeper in colour, not grey. The power and
  // the root at the end also stand in for gamma.
  "paint=pow(paint+.001,vec3(3.6-1.6*min(bright,1.)))*bright" +
  "+(.75*pow(shine,22.)+.035*pow(shine,3.)" +
  // A window behind the player outlines the near edges.
  "+.07*pow(max(dot(mirror,vec3(.2,.87,.45)),0.),9.))*(1.-.75*pip)" +
  // At glancing angles the sides mirror the felt, and the rims the room.
  "+glance*mix(vec3(0,.02,.016),vec3(.25),smoothstep(0.,.7,mirror.z));" +
  "color=vec4(sqrt(paint),1);" +
  "}";
