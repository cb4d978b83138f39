// Package pages draws the pages of users' notebooks, and their editor.
package pages
