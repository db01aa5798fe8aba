// A token base in three printed parts. Millimetres. Measure your own parts and change the sizes below.
//   openscad -o base.stl base.scad
// From the table up: reader, ferrite, cell, XIAO, token. No magnets: one would switch off a Pixels die.

// "plate" lays out all three for printing; "clash" shows where parts overlap.
part = "plate"; // [plate, shell, cradle, lid, exploded, clash]

/* [Parts: length, width, height] */
// Mini MFRC522 without its header, solder included
reader = [36, 25, 3];
// 602535 cell with its protection board
cell = [37, 25, 6];
// XIAO ESP32-C3 with its USB socket
xiao = [21, 18, 4.5];
// Slide switch: body and pins, along the base's length first
slide_switch = [7, 8.8, 4];
// Flexible BLE antenna, stuck inside a long wall
antenna = [20, 0.5, 6];
// Ferrite sheet over the reader
ferrite = 0.3;
// The token's foot
token_diameter = 22;

/* [Limits] */
// The width of a space on your board
space = 41;
// Any taller and a metal token tips it easily
max_height = 26;

/* [Printing] */
wall = 1.2;
floor_thickness = 0.8;
rib = 0.8;
clearance = 0.2;
// The lid is a push fit
lid_clearance = 0.05;

/* [Hidden] */
$fn = 48;
cell_swell = 0.1 * cell.z;
air_gap = 1;      // keeps the cell's foil away from the antenna coil
underside = 1;    // under the XIAO, for the cell's wires on its pads
lid_thickness = 2;
recess = 1;
lip = 1.5;
usb = [9.4, 3.6];
usb_overhang = 1.2;
wire_notch = 12;
nudge = 0.01;

bay = max(reader.y, cell.y) + 2 * clearance;
inside = [max(reader.x, cell.x) + 2 * clearance, bay + 2 * rib + 2 * clearance];
outside = inside + [2 * wall, 2 * wall];
cell_z = floor_thickness + reader.z + ferrite + air_gap + rib;
deck_z = cell_z + cell.z + cell_swell + rib;
xiao_z = deck_z + underside;
rim_z = deck_z + max(underside + xiao.z, slide_switch.z, antenna.z) + clearance;
height = rim_z + lid_thickness;
usb_z = xiao_z + xiao.z - usb.y + clearance;

assert(min(concat(reader, cell, xiao, slide_switch, antenna)) > 0, "every part needs a size above zero");
assert(max(outside) <= space, str("the base is ", max(outside), " mm long, more than a space"));
assert(height <= max_height, str("the base is ", height, " mm tall, more than max_height"));
assert(token_diameter + 2 * clearance + 2 * wall <= min(outside), "the token is too wide for the lid");
assert(xiao.x + 2 * rib + slide_switch.x + 3 <= inside.x, "no room for the XIAO, the switch and their wires");
assert(xiao.y + 2 * (clearance + rib + antenna.y) <= inside.y, "the XIAO is too wide for the deck");
assert(slide_switch.y + 2 * (clearance + rib) <= inside.y, "the switch is too wide for the deck");
assert(antenna.x + 8 <= inside.x, "the BLE antenna is too long for the wall");
assert(floor_thickness <= 2, "a floor this thick costs too much reading range");
assert(min(wall, rib) >= 0.8, "walls under 0.8 mm print badly");
echo(size = [outside.x, outside.y, height]);

// A box that is centred on (x, y) and stands on z.
module block(size, x = 0, y = 0, z = 0) translate([x - size.x / 2, y - size.y / 2, z]) cube(size);

module outline(h) linear_extrude(h) offset(r = wall) square(inside, center = true);

// The two openings reach the rim, so that the wired cradle drops straight in.
module usb_slot(from, shrink = 0)
    block([wall + 2 * nudge, usb.x - shrink, rim_z - from + nudge], x = (inside.x + wall) / 2, z = from);

module switch_slot(from, shrink = 0)
    block([wall + 2 * nudge, 5 - shrink, rim_z - from + nudge], x = -(inside.x + wall) / 2, z = from);

module shell() difference() {
    outline(rim_z);
    block([inside.x, inside.y, rim_z], z = floor_thickness);
    usb_slot(usb_z);
    switch_slot(deck_z + 0.5);
}

// Stands astride the reader and sleeves the cell, so nothing presses on it or pricks it.
module cradle() {
    length = inside.x - 2 * clearance;
    difference() {
        block([length, bay + 2 * rib, deck_z - floor_thickness], z = floor_thickness);
        block([inside.x, bay, cell_z - rib]);
        block([inside.x, bay, cell.z + cell_swell], z = cell_z);
        // The reader's wires rise through this notch, whose slope lets the leg print without support.
        block([wire_notch, 2 * (rib + 0.4), deck_z + nudge], y = bay / 2 + rib);
        translate([-wire_notch / 2, bay / 2 + rib + nudge, 0]) rotate([90, 0, 0])
            linear_extrude(rib + 2 * nudge) polygon([[nudge, 0], [nudge, cell_z - rib], [rib - cell_z, 0]]);
        // The cell's leads rise beside the switch.
        block([6, 5, rib + 2 * nudge], x = -length / 2, y = bay / 2 - 4, z = deck_z - rib - nudge);
    }
    // The XIAO lies on two rails, and a ramp behind it takes the push of the plug.
    for (side = [-1, 1])
        block([xiao.x, rib, underside], x = (length - xiao.x) / 2, y = side * (xiao.y / 2 - 3), z = deck_z);
    translate([inside.x / 2 - xiao.x - clearance, 0, deck_z]) hull() {
        block([rib, 4, underside + 1.2], x = -rib / 2);
        block([3, 4, nudge], x = -1.5, z = -nudge);
    }
}

module lid() {
    difference() {
        translate([0, 0, rim_z]) outline(lid_thickness);
        translate([0, 0, height - recess]) cylinder(d = token_diameter + 2 * clearance, h = lid_thickness);
    }
    for (x = [-1, 1], y = [-1, 1])
        block([3.5, 3.5, lip], x = x * (inside.x / 2 - 1.75 - lid_clearance),
              y = y * (inside.y / 2 - 1.75 - lid_clearance), z = rim_z - lip);
    switch_slot(deck_z + slide_switch.z, 2 * clearance);
}

module reader_part() color("royalblue") block(reader, z = floor_thickness);
module ferrite_part() color("dimgray") block([reader.x, reader.y, ferrite], z = floor_thickness + reader.z);
module cell_part() color("silver") block(cell, z = cell_z);

module deck_parts() {
    color("seagreen") block([xiao.x, xiao.y, 1.2], x = (inside.x - xiao.x) / 2, z = xiao_z);
    color("silver") block([7.4, usb.x - 2 * clearance, xiao.z - 1.2],
                          x = inside.x / 2 + usb_overhang - 3.7, z = xiao_z + 1.2);
    color("firebrick") block(slide_switch, x = (slide_switch.x - inside.x) / 2, z = deck_z);
    color("dimgray") block(antenna, y = (antenna.y - inside.y) / 2, z = deck_z);
}

module piece(n) {
    if (n == 0) shell();
    if (n == 1) cradle();
    if (n == 2) lid();
    if (n == 3) { reader_part(); ferrite_part(); cell_part(); deck_parts(); }
}

module cradle_on_end() translate([0, 0, inside.x / 2 - clearance]) rotate([0, 90, 0]) cradle();
module lid_face_down() translate([0, 0, height]) rotate([180, 0, 0]) lid();

if (part == "plate") {
    shell();
    translate([outside.x / 2 + 5, 0, 0]) cradle_on_end();
    translate([0, outside.y + 5, 0]) lid_face_down();
} else if (part == "shell") shell();
else if (part == "cradle") cradle_on_end();
else if (part == "lid") lid_face_down();
else if (part == "exploded") {
    color("wheat") shell();
    translate([0, 0, 28]) reader_part();
    translate([0, 0, 35]) ferrite_part();
    translate([0, 0, 48]) color("orange") cradle();
    translate([20, 0, 48]) cell_part();
    translate([0, 0, 62]) deck_parts();
    translate([0, 0, 77]) color("wheat") lid();
} else if (part == "clash") {
    // A 1 mm cube keeps the file from being empty, which OpenSCAD would call an error.
    translate([0, 0, -10]) cube(1);
    for (a = [0:2], b = [a + 1:3]) intersection() { piece(a); piece(b); }
} else assert(false, str("there is no part called ", part));
