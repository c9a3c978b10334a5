package exchange

import "testing"

func TestLengthsAreReadInMetresOrKeptAsWords(t *testing.T) {
	wantSheets(t, inDCRS, "name;hp;Speed;Place;Weapon;Table;Range\nA;5;0;Gate;Bow;ranged;1,5\nB;5;30 ft.;;Bow;ranged;80/320\nC;5;fast;;Club;blunt;-",
		`{"name":"A","hp":5,"speed":0,"place":"Gate","weapons":[{"name":"Bow","table":"ranged","range":1.5}]}`,
		`{"name":"B","hp":5,"speed":9,"weapons":[{"name":"Bow","table":"ranged"}],"extras":[{"name":"Range","value":"80/320"}]}`,
		`{"name":"C","hp":5,"weapons":[{"name":"Club","table":"blunt"}],"extras":[{"name":"Speed","value":"fast"}]}`)
}

func TestAGamesOwnSpeedAndRangeKeepTheirColumns(t *testing.T) {
	const both = `{"name":"A","hp":5,"speed":9,"fields":{"speed":2},"weapons":[{"name":"Bow","range":30,"fields":{"range":3}}]}`
	rs := inGame(t, `{"fields":[{"key":"speed"}],"weapon_fields":[{"key":"range"}]}`)
	wantSheets(t, rs, both, both)
	wantSheets(t, rs, "name,hp,speed,sheet.speed,weapon1_name,weapon1_range,weapon1_sheet.range\nA,5,2,9,Bow,3,30", both)

	im := importOf(t, inGame(t, `{}`), "Name,HP,Speed\nA,5,2")
	im.AdoptUnmatched()
	wantValues(t, previewOf(t, im), map[string]string{"speed": "2", "sheet.speed": ""})
}
