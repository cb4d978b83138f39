// Package class draws a live class: the desk, the projector and a student's page.
package class
