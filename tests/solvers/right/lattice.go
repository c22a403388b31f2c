// Right.
package main

import "fmt"

func main() {
	var n, m int
	fmt.Scan(&n, &m)
	ways := make([]int64, m+1)
	ways[1] = 1
	for ; n > 0; n-- {
		var row string
		fmt.Scan(&row)
		for c, symbol := range row {
			ways[c+1] += ways[c]
			if symbol == '#' {
				ways[c+1] = 0
			}
		}
	}
	fmt.Println(ways[m])
}
