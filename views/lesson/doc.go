// Package lesson draws the course, its lessons and its drills.
package lesson
