package problem

import "fmt"

// Item is something that a solution has exactly once, and so something that a
// search can branch on. First come the variables, each of which needs a value;
// then each house with each value, which needs a place. An item has Size
// options, numbered from 1 like values.
//
// After those come the diagonals of queens, which a solution has at most once.
type Item uint16

// Items returns how many items a solution must cover.
func (r *Rules) Items() int { return r.Variables + len(r.Houses)*r.Size }

// AllItems returns how many items there are, with the diagonals.
func (r *Rules) AllItems() int {
	if r.isQueens {
		return r.Items() + 2*r.diagonals()
	}
	return r.Items()
}

// diagonals returns how many run in each direction.
func (r *Rules) diagonals() int { return 2*r.Size - 1 }

// IsVariable reports whether an item is a variable, whose number it then shares.
func (r *Rules) IsVariable(item Item) bool { return int(item) < r.Variables }

// HouseItem returns the item that is a value's need for a place in a house.
func (r *Rules) HouseItem(house int, v Value) Item {
	return Item(r.Variables + house*r.Size + int(v) - 1)
}

// HouseOf is the reverse of HouseItem.
func (r *Rules) HouseOf(item Item) (house int, v Value) {
	i := int(item) - r.Variables
	return i / r.Size, Value(i%r.Size + 1)
}

// OptionOf returns an item's nth option: the value n for a variable, and for a
// house its nth variable.
func (r *Rules) OptionOf(item Item, n Value) Option {
	if r.IsVariable(item) {
		return Option{Variable(item), n}
	}
	house, v := r.HouseOf(item)
	return Option{r.Houses[house][n-1], v}
}

// Covers returns the items of an option. Two options clash exactly when they share one.
func (r *Rules) Covers(o Option) [4]Item {
	items := [4]Item{Item(o.Variable)}
	for i, l := range r.lines[o.Variable] {
		items[i+1] = r.HouseItem(int(l.index), o.Value)
		if r.isQueens && i > 0 {
			items[i+1] = Item(r.Items() + (i-1)*r.diagonals() + int(l.shift) + int(o.Value) - 1)
		}
	}
	return items
}

// ItemName names an item for a sentence: "r4c7" or "5 in box 3"; for queens
// "row 4", "column 2" or "rising diagonal 6".
func (r *Rules) ItemName(item Item) string {
	if r.IsVariable(item) {
		return r.Name(Variable(item))
	}
	if i := int(item) - r.Items(); i >= 0 {
		return fmt.Sprintf("%s diagonal %d", [2]string{"rising", "falling"}[i/r.diagonals()], i%r.diagonals()+1)
	}
	house, v := r.HouseOf(item)
	if named, ok := r.SudokuHouse(house); ok {
		return fmt.Sprintf("%d in %s", v, named)
	}
	return fmt.Sprint("column ", v)
}
